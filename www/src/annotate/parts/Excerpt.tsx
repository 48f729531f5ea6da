import type { VNode } from "preact";
import { Highlighted } from "../../ui/index.ts";
import type { Mark, Range } from "../store/schema.ts";
import { overlaps } from "../store/spans.ts";

const CONTEXT_LENGTH = 90;

interface ExcerptProps {
  text: string;
  spans: readonly Mark[];
  hueOf: (label: string) => number;
  /** By default, the start of the text. */
  around?: Range;
}

/** A message, or the part of a long one that matters, with its spans. */
export function Excerpt({ text, spans, hueOf, around = { start: 0, end: CONTEXT_LENGTH } }: ExcerptProps): VNode {
  const whole = (offset: number): number => (/[\udc00-\udfff]/.test(text.charAt(offset)) ? offset + 1 : offset);
  const start = whole(Math.max(0, around.start - CONTEXT_LENGTH));
  const end = whole(around.end + CONTEXT_LENGTH);
  const shown = spans
    .filter((span) => overlaps(span, { start, end }))
    .map((span) => ({ ...span, start: Math.max(0, span.start - start), end: span.end - start }));
  return (
    <span class="grow">
      {start > 0 && "…"}
      <Highlighted text={text.slice(start, end)} spans={shown} hueOf={hueOf} />
      {end < text.length && "…"}
    </span>
  );
}
