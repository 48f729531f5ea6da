import { languages } from "../../pkg/src/assets.ts";
import type { Sent } from "../../tests/inbox/exports.ts";
import { readWritten } from "../labelled.ts";

const START = Date.UTC(2024, 0, 1);
const MINUTES_APART = 15;

/** The written messages of each language, without their kinds and labels. */
const LANGUAGES: string[][] = languages.map((lang) => readWritten(lang).map(({ text }) => text));

/** Messages from `people` senders, each of whom keeps to one language. Far more of them hold a plan than in life. */
export function sampleMessages(count: number, people: number): Sent[] {
  return Array.from({ length: count }, (_, index) => {
    const person = index % people;
    const texts = LANGUAGES[person % LANGUAGES.length] ?? [];
    const text = texts[(Math.floor(index / people) * 31 + person * 97) % texts.length] ?? "";
    return { at: new Date(START + index * MINUTES_APART * 60_000), from: `Person ${person}`, text };
  });
}
