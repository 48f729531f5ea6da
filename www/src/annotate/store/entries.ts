/** The entries of a project's log, and what each does to the messages and to whatever points at them. */
import type { Change, Message } from "./schema.ts";

/** A label gets another's name, which merges the two if that one exists. Without `to`, it is removed. */
export interface Relabelling {
  from: string;
  to?: string | undefined;
}

export interface Entry {
  added?: Message[];
  changes?: Change[];
  relabelled?: Relabelling;
  /** The indexes of removed messages, in order. The log starts afresh here, with the messages that are left. */
  removed?: number[];
}

export function replay(messages: Message[], { added = [], changes = [], relabelled, removed }: Entry): void {
  if (removed) messages.length = 0;
  messages.push(...added);
  for (const { index, message } of changes) messages[index] = message;
  if (relabelled)
    for (const [index, message] of messages.entries()) messages[index] = relabelMessage(message, relabelled);
}

export function relabelAll<T extends { label: string }>(items: readonly T[], { from, to }: Relabelling): T[] {
  return items.flatMap((item) => (item.label !== from ? item : to ? { ...item, label: to } : []));
}

export function relabelMessage(message: Message, relabelling: Relabelling): Message {
  const { from, to } = relabelling;
  const { spans, labels, earlier } = message;
  return {
    ...message,
    spans: relabelAll(spans, relabelling),
    ...(labels && { labels: [...new Set(labels.flatMap((label) => (label === from ? (to ?? []) : label)))] }),
    ...(earlier && { earlier: { ...earlier, spans: relabelAll(earlier.spans, relabelling) } }),
  };
}

/** Where a message stands once some are removed, unless it is one of them. */
export function indexAfter(removed: readonly number[], index: number): number | undefined {
  let [low, high] = [0, removed.length];
  while (low < high) {
    const middle = (low + high) >> 1;
    if ((removed[middle] as number) < index) low = middle + 1;
    else high = middle;
  }
  return removed[low] === index ? undefined : index - low;
}

/** The items whose messages are left, each with its new index. */
export function afterRemoval<T extends { index: number }>(items: readonly T[], removed: readonly number[]): T[] {
  return items.flatMap((item) => {
    const index = indexAfter(removed, item.index);
    return index === undefined ? [] : { ...item, index };
  });
}

/** Changes that were made before an entry, as they would have been made after it. */
export function carry(changes: Change[], { relabelled, removed }: Entry): Change[] {
  if (removed) return afterRemoval(changes, removed);
  if (!relabelled) return changes;
  return changes.map(({ index, message }) => ({ index, message: relabelMessage(message, relabelled) }));
}
