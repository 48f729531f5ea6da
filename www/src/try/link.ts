/** A link to a message. All of it is after the `#`, which a browser sends to no host. */
import { useLayoutEffect } from "preact/hooks";
import * as v from "valibot";
import { href, route } from "../route.ts";
import { type Draft, draftSchema, replaceDraft } from "./session.ts";

export function linkTo({ text, lang, region, now }: Draft): string {
  // The text is not last, because chat apps leave a link's last full stop out of it.
  const fields = new URLSearchParams({ text, ...(now && { now }), region, lang });
  return new URL(href("try", String(fields)), location.origin + location.pathname).href;
}

/** Shows the message of a link, and takes it out of the address, so that a reload keeps what is typed after it. */
export function useLinkedMessage(): void {
  const [, fields] = route.value;
  useLayoutEffect(() => {
    if (!fields) return;
    const linked = v.safeParse(draftSchema, Object.fromEntries(new URLSearchParams(fields)));
    if (linked.success) replaceDraft(linked.output);
    location.replace(href("try"));
  }, [fields]);
}
