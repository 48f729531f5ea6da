/** What every part of the store asks of messages. */
import type { MessageKind } from "whowhen";
import { cached, compareText, partitionPoint } from "./collections.ts";
import type { State, StoredEntity, StoredMessage } from "./model.ts";

export const NO_ENTITIES: StoredEntity[] = [];

const byKey = cached((threads: State["threads"]) => new Map(threads.map((thread) => [thread.key, thread])));

/** Messages are kept in the order of their ids. -1 if none has this one. */
export function indexOfId(messages: readonly StoredMessage[], id: number): number {
  const index = partitionPoint(messages, (message) => message.id < id);
  return messages[index]?.id === id ? index : -1;
}

/** Those of `ids` that are still in the inbox. */
export function messagesWith({ messages }: State, ids: readonly (number | undefined)[]): StoredMessage[] {
  return ids.flatMap((id) => (id !== undefined && messages[indexOfId(messages, id)]) || []);
}

export function threadName({ threads }: State, { thread }: StoredMessage): string {
  return byKey(threads).get(thread)?.name ?? "";
}

export function bySending(a: StoredMessage, b: StoredMessage): number {
  return compareText(a.time, b.time) || a.id - b.id;
}

export function kindOf({ kind, chosenKind }: StoredMessage): MessageKind {
  return chosenKind ?? kind;
}

export function sentDay({ time }: StoredMessage): string {
  return time.slice(0, 10);
}

export function wordsOf({ text }: StoredMessage, { start, end }: StoredEntity): string {
  return text.slice(start, end);
}

export function entityIn({ entities }: StoredMessage, wanted: string): StoredEntity | undefined {
  return entities.find(({ label }) => label === wanted);
}

/** The value of the first entity with a label, or its words if it has no value. */
export function valueIn(message: StoredMessage, label: string): string | undefined {
  const entity = entityIn(message, label);
  return entity && (entity.value ?? wordsOf(message, entity));
}
