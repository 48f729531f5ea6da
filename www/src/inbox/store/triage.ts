/** Runs threads through the engine, whole, because a new message can move or cancel an old appointment. */
import type { Extractor, Triaged } from "whowhen";
import { compareText } from "./collections.ts";
import type { State, StoredMessage } from "./model.ts";
import { ME, senderOf } from "./people.ts";
import { type Found, reconcile } from "./plans.ts";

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
  const wanted = state.messages.filter(({ thread }) => keys.has(thread)).sort(bySending);
  const input = wanted.map((message) => ({
    text: message.text.slice(0, READ_LENGTH),
    time: message.time,
    from: senderOf(state, message) || undefined,
    thread: message.thread,
  }));
  const results = extractor.triage(input, {
    region: state.region || undefined,
    onProgress: (done) => onProgress(done / wanted.length),
  });
  const triaged = new Map(wanted.map((message, index) => [message.id, withResult(message, results[index] as Triaged)]));

  const myNames = new Map(wanted.filter(({ mine }) => mine).map(({ thread, from }) => [thread, from.toLowerCase()]));
  const found = results
    .flatMap(({ appointments }) => appointments)
    .flatMap((appointment): Found[] => {
      const messages = appointment.messages.flatMap((index) => wanted[index] ?? []);
      const me = myNames.get(messages[0]?.thread ?? "");
      const who = appointment.who.filter((name) => name !== ME && name.toLowerCase() !== me);
      return [{ appointment: { ...appointment, who }, messages }];
    });
  const before = state.plans.filter(({ thread }) => keys.has(thread));
  return {
    ...state,
    messages: state.messages.map((message) => triaged.get(message.id) ?? message),
    plans: state.plans.filter(({ thread }) => !keys.has(thread)).concat(reconcile(before, found)),
  };
}

/** Gives back `message` itself if nothing has changed, so that its chunk need not be written. */
function withResult(message: StoredMessage, result: Triaged): StoredMessage {
  const kind = message.missedCall ? "callback" : result.kind;
  const entities = result.entities.map(({ text, confidence, ...stored }) => stored);
  const same =
    kind === message.kind &&
    entities.length === message.entities.length &&
    JSON.stringify(entities) === JSON.stringify(message.entities);
  return same ? message : { ...message, kind, entities };
}
