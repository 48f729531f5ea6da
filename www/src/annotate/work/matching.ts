/** Finds a file's records among a project's messages. */
import type { Span } from "whowhen";

interface Labelled<S extends Span> {
  text: string;
  spans: readonly S[];
}

/** CoNLL does not keep spacing, so labelled texts are matched without it. */
export const unspaced = (text: string): string => text.replace(/\s/g, "");

/** A record's spans on a text that differs from the record's in spacing alone. */
export function carrySpans<S extends Span>(record: Labelled<S>, text: string): S[] {
  if (record.text === text) return [...record.spans];
  const offsets = Array.from(text.matchAll(/\S/g), ({ index }) => index);
  const before = (offset: number): number => unspaced(record.text.slice(0, offset)).length;
  return record.spans
    .map((span) => ({
      ...span,
      start: offsets[before(span.start)] ?? text.length,
      end: (offsets[before(span.end) - 1] ?? -1) + 1,
    }))
    .filter(({ start, end }) => start < end);
}

/** Gives a function that hands out the records that have a text's key, each once and in the file's order. */
export function dealer<T extends { text: string }>(
  records: readonly T[],
  keyOf: (text: string) => string,
): (text: string) => T | undefined {
  const waiting = new Map<string, T[]>();
  for (const record of [...records].reverse()) {
    const key = keyOf(record.text);
    if (!waiting.get(key)?.push(record)) waiting.set(key, [record]);
  }
  return (text) => waiting.get(keyOf(text))?.pop();
}
