import type { Span } from "whowhen";
import type { Comparison, Mark, Message, Range } from "./schema.ts";
import { byStart, overlaps, sameSpan } from "./spans.ts";

/** A stretch of one message that two annotators labelled differently. */
export interface Difference extends Range {
  /** What stands for it among those that the user has kept. */
  key: string;
  index: number;
  text: string;
  mine: Mark[];
  theirs: Mark[];
}

/** The stretches covered by spans that only one side has, joined where they overlap. */
function disputedRanges(mine: readonly Span[], theirs: readonly Span[]): Range[] {
  const onlyIn = (these: readonly Span[], those: readonly Span[]): Span[] =>
    these.filter((span) => !those.some((other) => sameSpan(span, other)));
  const ranges: Range[] = [];
  for (const { start, end } of [...onlyIn(mine, theirs), ...onlyIn(theirs, mine)].sort(byStart)) {
    const last = ranges.at(-1);
    if (last && start < last.end) last.end = Math.max(last.end, end);
    else ranges.push({ start, end });
  }
  return ranges;
}

/** The differences that are not settled yet. Taking the other's spans settles one by making it vanish. */
export function openDifferences(messages: readonly Message[], comparison: Comparison): Difference[] {
  return comparison.pairs.flatMap(({ index, theirs: spans, kept }) => {
    const message = messages[index];
    if (!message) return [];
    return disputedRanges(message.spans, spans)
      .map((range) => ({
        ...range,
        key: `${range.start}-${range.end}`,
        index,
        text: message.text,
        mine: message.spans.filter((span) => overlaps(span, range)),
        theirs: spans.filter((span) => overlaps(span, range)),
      }))
      .filter(({ key }) => !kept.includes(key));
  });
}
