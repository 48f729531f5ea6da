/** The calls that the page makes for a message, and the same calls as a program to copy. */
import type { Explanation, Extractor, Language, Moment, Triaged } from "whowhen";
import type { Correction } from "./session.ts";

/** A longer list is cut short on the screen, because it is drawn again at every keystroke. */
export const MOST_ROWS = 100;

export interface Setting {
  now: string;
  region: string;
  timeZone: string;
}

export interface Reading extends Pick<Triaged, "kind" | "appointments"> {
  explanation: Explanation;
  moments: Moment[];
}

export function read(extractor: Extractor, text: string, options: Setting): Reading {
  const [{ kind, appointments }] = extractor.triage([{ text, time: options.now }], options) as [Triaged];
  return {
    explanation: extractor.explain(text, options),
    moments: extractor.moments(text, options),
    kind,
    appointments,
  };
}

/** JSON on one line, spaced as people write it. A line break within a string is escaped, and so stays. */
function inline(value: unknown): string {
  return JSON.stringify(value, null, 1).replace(/\n */g, " ");
}

/** JSON with a line for each item. */
export function jsonList(items: readonly unknown[]): string {
  return items.length === 0 ? "[]" : `[\n${items.map((item) => `  ${inline(item)}`).join(",\n")}\n]`;
}

export function kindJson({ kind, appointments }: Reading): string {
  return `{ "kind": "${kind}", "appointments": ${jsonList(appointments)} }`;
}

export function program(lang: Language, text: string, setting: Setting, corrections: readonly Correction[]): string {
  return [
    'import { load } from "whowhen";',
    "",
    `const ner = await load("${lang}");`,
    ...corrections.map((correction) => `ner.correct(${inline(correction.text)}, ${inline(correction.spans)});`),
    `const text = ${inline(text)};`,
    `const options = { now: "${setting.now}", region: "${setting.region}", timeZone: "${setting.timeZone}" };`,
    "",
    "const entities = ner.extract(text, options);",
    "const moments = ner.moments(text, options);",
    "const [{ kind, appointments }] = ner.triage([{ text, time: options.now }], options);",
    "console.log(JSON.stringify({ entities, moments, kind, appointments }));",
  ].join("\n");
}
