/** Runs threads through the engine, whole, because a new message can move or cancel an old appointment. */
import type { Appointment, Entity, Extractor, Message, Triaged } from "whowhen";
import { groupBy } from "./collections.ts";
import { inSendersCountry } from "./dialling.ts";
import { bySending } from "./messages.ts";
import type { State, StoredEntity, StoredMessage } from "./model.ts";
import { numbersOf, senderOf } from "./people.ts";
import { type Found, reconcile } from "./reconcile.ts";

/** The engine takes a million characters a text. What needs doing is said long before that. */
const READ_LENGTH = 100_000;

export interface Scope {
  /** Of the threads to read. */
  keys: ReadonlySet<string>;
  /** Messages from this id on have just been imported. */
  firstNewId: number;
}

/** One thread at a time, so that the engine's results for the others need not be held meanwhile. */
export function triageThreads(
  state: State,
  { keys, firstNewId }: Scope,
  extractor: Pick<Extractor, "triage">,
  onProgress: (share: number) => void,
): State {
  const wanted = state.messages.filter(({ thread }) => keys.has(thread));
  const plansBefore = groupBy(state.plans, ({ thread }) => thread);
  const uids = new Set(state.plans.map(({ uid }) => uid));
  const triaged = new Map<number, StoredMessage>();
  const plans = [state.plans.filter(({ thread }) => !keys.has(thread))];
  const region = state.region || undefined;
  const readFromNumber = (message: StoredMessage): Triaged | undefined => {
    const [from] = message.mine ? [] : numbersOf(state, message);
    return from?.startsWith("+") ? extractor.triage([{ ...inputOf(state, message), from }], { region })[0] : undefined;
  };
  for (const [key, thread] of groupBy(wanted, ({ thread }) => thread)) {
    const done = triaged.size;
    thread.sort(bySending);
    const results = extractor.triage(
      thread.map((message) => inputOf(state, message)),
      { region, onProgress: (count) => onProgress((done + count) / wanted.length) },
    );
    for (const [index, message] of thread.entries()) {
      const result = inSendersCountry(results[index] as Triaged, () => readFromNumber(message));
      triaged.set(message.id, withResult(message, result));
    }
    const occasion = { uids, isNew: (id: number) => id >= firstNewId, exists: (id: number) => triaged.has(id) };
    plans.push(reconcile(plansBefore.get(key) ?? [], foundIn(thread, results), occasion));
    onProgress(triaged.size / wanted.length);
  }
  return {
    ...state,
    messages: state.messages.map((message) => triaged.get(message.id) ?? message),
    plans: plans.flat(),
  };
}

function inputOf(state: State, message: StoredMessage): Message {
  const { text, time, thread, mine, from } = message;
  return {
    text: text.slice(0, READ_LENGTH),
    time,
    thread,
    mine,
    from: (mine ? from : senderOf(state, message)) || undefined,
  };
}

function foundIn(thread: readonly StoredMessage[], results: readonly Triaged[]): Found[] {
  const found = (appointment: Appointment, cancelledBy?: number): Found => ({
    appointment,
    messages: appointment.messages.flatMap((index) => thread[index] ?? []),
    movedBy: thread[appointment.earlier.at(-1)?.movedBy ?? -1]?.id,
    cancelledBy,
  });
  return [
    ...results.flatMap(({ appointments }) => appointments.map((appointment) => found(appointment))),
    ...results.flatMap(({ cancelled }, index) => cancelled.map((appointment) => found(appointment, thread[index]?.id))),
  ];
}

/** Gives back `message` itself if nothing has changed, so that its chunk need not be written. */
function withResult(message: StoredMessage, result: Triaged): StoredMessage {
  const kind = message.missedCall ? "callback" : result.kind;
  const entities = result.entities.map(storedEntity);
  const call = result.call?.number || result.call?.name ? result.call : undefined;
  const same =
    kind === message.kind &&
    entities.length === message.entities.length &&
    JSON.stringify([entities, call]) === JSON.stringify([message.entities, message.call]);
  return same ? message : { ...message, kind, entities, call };
}

function storedEntity({ text, confidence, ...kept }: Entity): StoredEntity {
  return kept;
}
