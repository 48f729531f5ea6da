import type { Explanation, Span } from "whowhen";

/** A stretch of the message. A caret is one with nothing in it. */
export type Range = Pick<Span, "start" | "end">;

export function overlaps(a: Range, b: Range): boolean {
  return a.start < b.end && b.start < a.end;
}

/** The index of the word at an offset, or of the last one before it. */
export function unitAt({ units }: Explanation, offset: number): number {
  return Math.max(
    0,
    units.findLastIndex(({ start }) => start <= offset),
  );
}

/** What a correction is about: the selected text without its outer spaces, or else the entity or word at the caret. */
export function target(text: string, explanation: Explanation, { start, end }: Range): Range | undefined {
  const selected = text.slice(start, end);
  if (selected.trim()) return { start: end - selected.trimStart().length, end: start + selected.trimEnd().length };
  const unit = explanation.units[unitAt(explanation, start)];
  const { entities } = explanation;
  // A click on the last letter of a highlight puts the caret after it.
  const entity = entities.find((it) => it.start <= start && start < it.end) ?? entities.find((it) => it.end === start);
  return entity ?? unit;
}
