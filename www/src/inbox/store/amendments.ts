/** What the user does to single messages and plans. None of it needs the engine, and all of it can be undone. */
import type { MessageKind } from "whowhen";
import { isNumber } from "../phones.ts";
import { entityIn, kindOf, messagesWith, sentDay, wordsOf } from "./messages.ts";
import type { CalendarEvent, Mark, Plan, State, StoredMessage } from "./model.ts";
import { otherParty, senderOf } from "./people.ts";
import { editsFor, newUid, notesOf, revised, scheduleOf } from "./plans.ts";
import { isTaskKind } from "./tasks.ts";

/** What an amendment replaced. */
export type Undo = Pick<State, "messages" | "plans">;

/** Marks appointments by their UIDs, and calls, bills and parcels by their messages' ids. */
export function marked(state: State, ids: readonly (string | number)[], mark: Mark): State {
  const wanted = new Set(ids);
  return {
    ...state,
    plans: state.plans.map((plan) => (wanted.has(plan.uid) ? { ...plan, mark, unseen: undefined } : plan)),
    messages: replacing(state.messages, (message) => (wanted.has(message.id) ? { ...message, mark } : message)),
  };
}

export function withPlan(state: State, uid: string, change: (plan: Plan) => Plan): State {
  return { ...state, plans: state.plans.map((plan) => (plan.uid === uid ? change(plan) : plan)) };
}

/** A message that is said to be no appointment takes with it the plans that it started. */
export function withKind(state: State, ids: readonly number[], kind: MessageKind): State {
  const wanted = new Set(ids);
  const demoted = messagesWith(state, ids).filter(
    (message) => kindOf(message) === "appointment" && kind !== "appointment",
  );
  const started = state.plans.filter(({ messages }) => demoted.some(({ id }) => id === messages[0]));
  const chosen = { chosenKind: kind, mark: isTaskKind(kind) ? ("open" as const) : undefined };
  return {
    ...marked(
      state,
      started.map(({ uid }) => uid),
      "dismissed",
    ),
    messages: state.messages.map((message) => (wanted.has(message.id) ? { ...message, ...chosen } : message)),
  };
}

/** What a message would be as an appointment, for the user to finish. */
export function draftEvent(state: State, message: StoredMessage): CalendarEvent {
  const [day, clock, place] = ["DATE", "TIME", "LOC"].map((label) => entityIn(message, label));
  const party = otherParty(state, message);
  const name = party && senderOf(state, party);
  return {
    title: name && !isNumber(name) ? `Appointment with ${name}` : "Appointment",
    ...scheduleOf({
      date: day?.value ?? sentDay(message),
      time: clock?.value,
      until: clock?.until,
      repeat: entityIn(message, "REPEAT")?.value,
      where: place && wordsOf(message, place),
    }),
    notes: notesOf([message]),
    timeZone: "",
  };
}

export function withNewPlan(state: State, message: StoredMessage, event: CalendarEvent): State {
  const found = draftEvent(state, message);
  const plan: Plan = {
    uid: newUid(message, new Set(state.plans.map(({ uid }) => uid))),
    sequence: 0,
    thread: message.thread,
    messages: [message.id],
    who: [],
    found,
    // The title is the user's even if they left it, or the engine would rename the plan on finding it.
    edits: { ...editsFor(found, event), title: event.title },
    kept: true,
  };
  return { ...withKind(state, [message.id], "appointment"), plans: [...state.plans, plan] };
}

/** An amendment leaves every item in its place. */
export function undoOf(before: State, after: State): Undo {
  return {
    messages: before.messages.filter((message, index) => message !== after.messages[index]),
    plans: before.plans.filter((plan, index) => plan !== after.plans[index]),
  };
}

/** Puts back only what the user sets, so that an import in between is not undone with it. */
export function undone(state: State, undo: Undo): State {
  const messages = new Map(undo.messages.map(({ id, mark, chosenKind }) => [id, { mark, chosenKind }]));
  const plans = new Map(
    undo.plans.map(({ uid, edits, mark, kept, withdrawn, disputed, unseen }) => [
      uid,
      { edits, mark, kept, withdrawn, disputed, unseen },
    ]),
  );
  return {
    ...state,
    messages: replacing(state.messages, (message) =>
      messages.has(message.id) ? { ...message, ...messages.get(message.id) } : message,
    ),
    plans: state.plans.map((plan) => (plans.has(plan.uid) ? revised(plan, { ...plan, ...plans.get(plan.uid) }) : plan)),
  };
}

/** Gives back `items` itself if none is replaced, so that what was worked out from them still holds. */
function replacing<T>(items: T[], replace: (item: T) => T): T[] {
  const replaced = items.map(replace);
  return replaced.some((item, index) => item !== items[index]) ? replaced : items;
}
