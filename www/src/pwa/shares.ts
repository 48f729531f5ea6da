/** What other apps share with this one. The service worker keeps it until the Inbox screen takes it. */

export const SHARE_PATH = "share";
export const SHARE_FIELDS = { title: "title", text: "text", url: "url", files: "files" };
const CACHE = "whowhen-shares";

export async function keepShare(request: Request): Promise<void> {
  const headers = { "Content-Type": request.headers.get("Content-Type") ?? "" };
  const body = await request.blob();
  const cache = await caches.open(CACHE);
  await cache.put(`${request.url}?${crypto.randomUUID()}`, new Response(body, { headers }));
}

export async function takeShares(): Promise<{ files: File[]; text: string }> {
  // Without HTTPS there is no cache, and no service worker to have filled it.
  if (!isSecureContext || !(await caches.has(CACHE))) return { files: [], text: "" };
  const responses = await (await caches.open(CACHE)).matchAll();
  const forms = await Promise.all(responses.map((response) => response.formData())).finally(() => caches.delete(CACHE));
  const textOf = (form: FormData): string[] => {
    const [title = "", text = "", url = ""] = [SHARE_FIELDS.title, SHARE_FIELDS.text, SHARE_FIELDS.url].map((name) =>
      String(form.get(name) ?? ""),
    );
    return [text || title, text.includes(url) ? "" : url].filter(Boolean);
  };
  return {
    files: forms
      .flatMap((form) => form.getAll(SHARE_FIELDS.files))
      .filter((file): file is File => file instanceof File && file.name !== ""),
    text: forms.flatMap(textOf).join("\n"),
  };
}
