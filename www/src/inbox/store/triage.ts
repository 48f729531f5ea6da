/** Runs threads through the engine, whole, because a new message can move or cancel an old appointment. */
import type { Entity, Extractor, Message, Triaged } from "whowhen";
import { groupBy, type Intern, interner } from "./collections.ts";
import { inSendersCountry } from "./dialling.ts";
import { bySending, indexOfId, NO_ENTITIES } from "./messages.ts";
import type { State, StoredEntity, StoredMessage } from "./model.ts";
import { numbersOf, senderOf } from "./people.ts";
import { type Occasion, reconcile } from "./reconcile.ts";
import { readThread } from "./stretches.ts";

/** The engine takes a million characters a text. What needs doing is said long before that. */
const READ_LENGTH = 100_000;

type Reading = Pick<StoredMessage, "kind" | "entities" | "call">;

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
  const occasion: Occasion = {
    uids: new Set(state.plans.map(({ uid }) => uid)),
    isNew: (id) => id >= firstNewId,
    exists: (id) => indexOfId(state.messages, id) >= 0,
  };
  const messages = [...state.messages];
  const plans = [state.plans.filter(({ thread }) => !keys.has(thread))];
  const region = state.region || undefined;
  const intern = interner();
  let done = 0;

  const read = (stretch: readonly StoredMessage[], start: number): Triaged[] =>
    extractor.triage(
      stretch.map((message) => inputOf(state, message)),
      { region, onProgress: (count) => onProgress((done + start + count) / wanted.length) },
    );
  const readFromNumber = (message: StoredMessage): Triaged | undefined => {
    const [from] = message.mine ? [] : numbersOf(state, message);
    return from?.startsWith("+") ? extractor.triage([{ ...inputOf(state, message), from }], { region })[0] : undefined;
  };
  const take = (message: StoredMessage, result: Triaged): void => {
    const reading = readingOf(
      message,
      inSendersCountry(result, () => readFromNumber(message)),
      intern,
    );
    // A new message is in no stored state yet, so it need not be copied. One that is the same keeps its chunk unwritten.
    if (occasion.isNew(message.id)) Object.assign(message, reading);
    else if (!isSame(message, reading)) messages[indexOfId(messages, message.id)] = { ...message, ...reading };
  };
  for (const [key, thread] of groupBy(wanted, ({ thread }) => thread)) {
    plans.push(reconcile(plansBefore.get(key) ?? [], readThread(thread.sort(bySending), read, take), occasion));
    done += thread.length;
    onProgress(done / wanted.length);
  }
  return { ...state, messages, plans: plans.flat() };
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

function readingOf(message: StoredMessage, { kind, entities, call }: Triaged, intern: Intern): Reading {
  return {
    kind: message.missedCall ? "callback" : intern(kind),
    entities: entities.length > 0 ? entities.map((entity) => storedEntity(entity, intern)) : NO_ENTITIES,
    call: call?.number || call?.name ? call : undefined,
  };
}

function isSame(a: Reading, b: Reading): boolean {
  return a.kind === b.kind && JSON.stringify([a.entities, a.call]) === JSON.stringify([b.entities, b.call]);
}

function storedEntity({ text, confidence, ...kept }: Entity, intern: Intern): StoredEntity {
  kept.label = intern(kept.label);
  if (kept.value) kept.value = intern(kept.value);
  return kept;
}
