/** What the user has typed and taught. It lasts for as long as the tab does, through reloads and updates. */
import { effect, signal } from "@preact/signals";
import * as v from "valibot";
import { languages } from "whowhen";
import { EXAMPLES, RULE_EXAMPLES } from "./examples.ts";
import { isCountry } from "./regions.ts";

const KEY = "whowhen-try";
const MOST_EARLIER = 20;

/** A setting that cannot be read, as in a link that was cut short, is left to its default. */
export const draftSchema = v.object({
  text: v.string(),
  lang: v.fallback(v.picklist(["auto", ...languages]), "auto"),
  /** Empty for the language's own. */
  region: v.fallback(v.pipe(v.string(), v.check(isCountry)), ""),
  /** Empty for the present. */
  now: v.fallback(v.pipe(v.string(), v.isoDateTime()), ""),
});
const spanSchema = v.object({ start: v.number(), end: v.number(), label: v.string() });
const correctionSchema = v.object({ text: v.string(), spans: v.array(spanSchema), words: v.string() });
const sessionSchema = v.object({
  draft: draftSchema,
  earlier: v.array(draftSchema),
  corrections: v.array(correctionSchema),
});

export type Draft = v.InferOutput<typeof draftSchema>;
export type LanguageChoice = Draft["lang"];
/** All the right `spans` of a `text`, after its `words` were corrected. */
export type Correction = v.InferOutput<typeof correctionSchema>;

function restore(): v.InferOutput<typeof sessionSchema> {
  try {
    return v.parse(sessionSchema, JSON.parse(sessionStorage.getItem(KEY) ?? ""));
  } catch {
    return { draft: { text: EXAMPLES.en[0], lang: "auto", region: "", now: "" }, earlier: [], corrections: [] };
  }
}

const restored = restore();
export const draft = signal(restored.draft);
/** The user's own messages that an example or a link has taken the place of, the latest first. */
export const earlier = signal(restored.earlier);
export const corrections = signal(restored.corrections);

effect(() => {
  const session = JSON.stringify({ draft, earlier, corrections });
  try {
    sessionStorage.setItem(KEY, session);
  } catch {
    // Where storage is forbidden or full, the session lasts until the next reload.
  }
});

const SHIPPED = new Set([...Object.values(EXAMPLES).flat(), ...Object.values(RULE_EXAMPLES).map(({ text }) => text)]);

export function isExample(text: string): boolean {
  return SHIPPED.has(text);
}

export function edit(change: Partial<Draft>): void {
  draft.value = { ...draft.value, ...change };
}

/** Shows another message, and keeps the present one if it is the user's own. */
export function replaceDraft(next: Draft): void {
  const present = draft.value;
  const own = present.text.trim() && !isExample(present.text) ? [present] : [];
  const others = earlier.value.filter(({ text }) => text !== present.text);
  earlier.value = [...own, ...others].filter(({ text }) => text !== next.text).slice(0, MOST_EARLIER);
  draft.value = next;
}
