/** Edits of one message. Each gives a new message whose spans are in order and do not overlap. */
import type { Span } from "whowhen";
import type { Mark, Message, Range } from "./schema.ts";

export const overlaps = (a: Range, b: Range): boolean => a.start < b.end && b.start < a.end;
export const sameRange = (a: Range, b: Range): boolean => a.start === b.start && a.end === b.end;
export const sameSpan = (a: Span, b: Span): boolean => sameRange(a, b) && a.label === b.label;
export const sameSpans = (these: readonly Span[], those: readonly Span[]): boolean =>
  these.length === those.length && these.every((span, at) => sameSpan(span, those[at] as Span));
export const byStart = (a: Range, b: Range): number => a.start - b.start;

export function accepted({ suggested: _, ...span }: Mark): Mark {
  return span;
}

/** A message's own spans and, until it is confirmed, the model's wherever the user has not spoken. */
export function withSuggestions(message: Message, found: readonly Span[]): Mark[] {
  if (message.confirmed) return message.spans;
  const taken = [...message.spans, ...(message.dismissed ?? [])];
  const suggestions = found
    .filter((span) => !taken.some((range) => overlaps(range, span)))
    .map(({ start, end, label }): Mark => ({ start, end, label, suggested: true }));
  return [...message.spans, ...suggestions].sort(byStart);
}

/** Adds a span in the place of any that it overlaps. */
export function putSpan(message: Message, span: Mark): Message {
  const others = message.spans.filter((other) => !overlaps(other, span));
  return { ...message, spans: [...others, accepted(span)].sort(byStart) };
}

/** Removes every span that touches a range, suggestions too. */
export function clearRange(message: Message, { start, end }: Range): Message {
  const spans = message.spans.filter((span) => !overlaps(span, { start, end }));
  if (message.confirmed) return { ...message, spans };
  return { ...message, spans, dismissed: [...(message.dismissed ?? []), { start, end }] };
}

/** Moves a span's edges. What a file said of the old span, such as its value, no longer holds. */
export function resizeSpan(message: Message, span: Mark, { start, end }: Range): Message {
  return putSpan(clearRange(message, span), { start, end, label: span.label });
}

/** The message checked for every label, with just these spans. */
export function confirm({ dismissed: _, labels: __, ...message }: Message, spans: readonly Mark[]): Message {
  return { ...message, spans: spans.map(accepted), confirmed: true };
}
