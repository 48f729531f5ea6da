export interface Shared {
  title?: string;
  text?: string;
  url?: string;
  /** The content of each, by its name. */
  files?: Record<string, string>;
}

async function postShare({ files = {}, ...texts }: Shared): Promise<void> {
  const { href } = document.querySelector<HTMLLinkElement>("link[rel=manifest]");
  const { action, method, enctype, params } = (await (await fetch(href)).json()).share_target;
  const form = Object.assign(document.createElement("form"), { action: new URL(action, href), method, enctype });
  const field = (properties: object) => form.appendChild(Object.assign(document.createElement("input"), properties));
  for (const [part, value] of Object.entries(texts)) field({ name: params[part], value });
  const transfer = new DataTransfer();
  for (const [name, text] of Object.entries(files)) transfer.items.add(new File([text], name, { type: "text/plain" }));
  field({ type: "file", name: params.files[0].name }).files = transfer.files;
  document.body.appendChild(form).submit();
}

/** A script for the page that posts a form as the manifest tells the system to. */
export function shareScript(shared: Shared): string {
  return `(${postShare})(${JSON.stringify(shared)})`;
}
