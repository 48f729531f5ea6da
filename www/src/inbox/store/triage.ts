/** Runs threads through the engine, whole, because a new message can move or cancel an old appointment. */
import type { Extractor, Triaged } from "whowhen";
import { compareText, groupBy } from "./collections.ts";
import type { State, StoredMessage } from "./model.ts";
import { ME, senderOf } from "./people.ts";
import { type Found, reconcile } from "./plans.ts";

/** Threads are sent together until they come to this many messages. Progress is reported in between. */
const BATCH_LENGTH = 2000;
/** The engine takes a million characters a text. What needs doing is said long before that. */
const READ_LENGTH = 100_000;

export function bySending(a: StoredMessage, b: StoredMessage): number {
  return compareText(a.time, b.time) || a.id - b.id;
}

export function triageThreads(
  state: State,
  keys: ReadonlySet<string>,
  extractor: Pick<Extractor, "triage">,
  onProgress: (share: number) => void,
): State {
  const wanted = state.messages.filter(({ thread }) => keys.has(thread));
  const myNames = new Map(wanted.filter(({ mine }) => mine).map(({ thread, from }) => [thread, from]));
  const triaged = new Map<number, StoredMessage>();
  const found: Found[] = [];
  for (const batch of batchesOf(wanted)) {
    onProgress(triaged.size / wanted.length);
    const input = batch.map((message) => ({
      text: message.text.slice(0, READ_LENGTH),
      time: message.time.slice(0, 16),
      from: senderOf(state, message) || undefined,
      thread: message.thread,
    }));
    const results = extractor.triage(input, { region: state.region || undefined });
    const messages = batch.map((message, index) => withResult(message, results[index] as Triaged));
    for (const message of messages) triaged.set(message.id, message);
    for (const { appointment } of results) {
      if (!appointment) continue;
      const made = appointment.messages.flatMap((index) => messages[index] ?? []);
      const me = myNames.get(made[0]?.thread ?? "")?.toLowerCase();
      const who = appointment.who.filter((name) => name !== ME && name.toLowerCase() !== me);
      found.push({ appointment: { ...appointment, who }, messages: made });
    }
  }
  const before = state.plans.filter(({ thread }) => keys.has(thread));
  return {
    ...state,
    messages: state.messages.map((message) => triaged.get(message.id) ?? message),
    plans: state.plans.filter(({ thread }) => !keys.has(thread)).concat(reconcile(before, found)),
  };
}

function* batchesOf(messages: readonly StoredMessage[]): Generator<StoredMessage[]> {
  let batch: StoredMessage[] = [];
  for (const thread of groupBy(messages, (message) => message.thread).values()) {
    for (const message of thread.sort(bySending)) batch.push(message);
    if (batch.length < BATCH_LENGTH) continue;
    yield batch;
    batch = [];
  }
  if (batch.length > 0) yield batch;
}

/** Gives back `message` itself if nothing has changed, so that its chunk need not be written. */
function withResult(message: StoredMessage, result: Triaged): StoredMessage {
  const kind = message.missedCall ? "callback" : result.kind;
  const entities = result.entities.map(({ start, end, label, value }) => ({ start, end, label, value }));
  const same =
    kind === message.kind &&
    entities.length === message.entities.length &&
    JSON.stringify(entities) === JSON.stringify(message.entities);
  return same ? message : { ...message, kind, entities };
}
