/** What every part of the store asks of messages. */
import type { MessageKind } from "whowhen";
import { cached, compareText } from "./collections.ts";
import type { State, StoredEntity, StoredMessage } from "./model.ts";

const byId = cached((messages: StoredMessage[]) => new Map(messages.map((message) => [message.id, message])));
const byKey = cached((threads: State["threads"]) => new Map(threads.map((thread) => [thread.key, thread])));

/** Those of `ids` that are still in the inbox. */
export function messagesWith({ messages }: State, ids: readonly (number | undefined)[]): StoredMessage[] {
  return ids.flatMap((id) => (id !== undefined && byId(messages).get(id)) || []);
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
