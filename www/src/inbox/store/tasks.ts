/** Calls to return, bills and parcels. Each gathers the messages about one thing, and is worked out when asked for. */
import type { MessageKind } from "whowhen";
import { addDays } from "../time.ts";
import { cached, compareText, groupBy } from "./collections.ts";
import { bySending, kindOf, sentDay, valueIn } from "./messages.ts";
import type { State, StoredMessage } from "./model.ts";
import { otherParty, partnerOf, personKey } from "./people.ts";
import { isClosed } from "./plans.ts";

export type TaskList = "calls" | "bills" | "parcels";
export type TaskShelf = "open" | "old" | "closed";

export interface Task {
  shelf: TaskShelf;
  /** In the order of time. */
  messages: StoredMessage[];
  last: StoredMessage;
  /** When a bill is due, or a parcel expected. */
  due: string | undefined;
  /** The user's message that closed a call. */
  reply: StoredMessage | undefined;
}

interface Rules {
  kind: MessageKind;
  /** It is old so many days after it was sent or, if it names a day, after that. */
  daysAfterSending: number;
  daysAfterDue?: number;
  /** The same for the messages about one thing. */
  subject: (state: State, message: StoredMessage) => string;
}

const RULES: Record<TaskList, Rules> = {
  calls: {
    kind: "callback",
    daysAfterSending: 14,
    subject: (state, message) => personKey(state, otherParty(state, message) ?? message),
  },
  bills: {
    kind: "bill",
    daysAfterSending: 30,
    daysAfterDue: 30,
    subject: (_, message) => `${message.thread} ${valueIn(message, "MONEY") ?? valueIn(message, "REF") ?? message.id}`,
  },
  parcels: {
    kind: "delivery",
    daysAfterSending: 7,
    daysAfterDue: 2,
    subject: (_, message) => `${message.thread} ${valueIn(message, "REF") ?? ""}`,
  },
};

export function isTaskKind(kind: MessageKind): boolean {
  return Object.values(RULES).some((rules) => rules.kind === kind);
}

const known = cached((_: State) => new Map<string, Task[]>());

/** Open bills and parcels come in the order that they are due, and all else newest first. */
export function tasksOf(state: State, list: TaskList, today: string): Task[] {
  const key = `${list} ${today}`;
  const tasks = known(state).get(key) ?? gather(state, RULES[list], today);
  known(state).set(key, tasks);
  return tasks;
}

function gather(state: State, rules: Rules, today: string): Task[] {
  const messages = state.messages
    .filter((message) => kindOf(message) === rules.kind && (!message.mine || message.chosenKind))
    .sort(bySending);
  const replies = rules.kind === "callback" ? repliesByPerson(state) : undefined;
  const tasks = [...groupBy(messages, (message) => rules.subject(state, message))].flatMap(([subject, about]) =>
    shelve(about, replies?.get(subject) ?? [], rules, today),
  );
  const rank = ({ shelf, due }: Task): string => (shelf === "open" && due) || "later";
  return tasks.sort((a, b) => compareText(rank(a), rank(b)) || bySending(b.last, a.last));
}

/** At most one task on each shelf, from the messages about one thing. */
function shelve(about: StoredMessage[], replies: readonly StoredMessage[], rules: Rules, today: string): Task[] {
  const lastReply = replies.at(-1);
  const isDone = (message: StoredMessage): boolean =>
    message.mark ? isClosed(message) : lastReply !== undefined && bySending(message, lastReply) < 0;
  const closed = about.filter(isDone);
  const waiting = about.filter((message) => !isDone(message));

  // The last word counts: a parcel that has come is not expected, whatever an earlier notice said.
  const last = waiting.at(-1);
  const isLive = last !== undefined && lastLiveDay(last, rules) >= today;
  const isOpen = (message: StoredMessage): boolean =>
    message.mark === "open" || (isLive && lastLiveDay(message, rules) >= sentDay(last));
  const shelves = { closed, open: waiting.filter(isOpen), old: waiting.filter((message) => !isOpen(message)) };

  return (Object.keys(shelves) as TaskShelf[]).flatMap((shelf) => {
    const messages = shelves[shelf];
    const last = messages.at(-1);
    if (!last) return [];
    const reply = shelf === "closed" && !last.mark ? replies.find((mine) => bySending(last, mine) < 0) : undefined;
    return { shelf, messages, last, reply, due: dueDay(last, rules) };
  });
}

function dueDay(message: StoredMessage, { daysAfterDue }: Rules): string | undefined {
  if (daysAfterDue === undefined) return undefined;
  const days = message.entities.filter(({ label }) => label === "DATE");
  // A single day goes before a stretch of them, which in a bill is mostly the period that it covers.
  const ends = [...days.filter(({ until }) => !until).map(({ value }) => value), ...days.map(({ until }) => until)];
  return ends.find((day) => day !== undefined && day >= sentDay(message));
}

function lastLiveDay(message: StoredMessage, rules: Rules): string {
  const due = dueDay(message, rules);
  return due ? addDays(due, rules.daysAfterDue ?? 0) : addDays(sentDay(message), rules.daysAfterSending);
}

/** What the user wrote to each person, in the order of time. What they wrote in a group answers nobody. */
function repliesByPerson(state: State): Map<string | undefined, StoredMessage[]> {
  const people = new Map<string, string | undefined>();
  const personOf = (message: StoredMessage): string | undefined => {
    if (!people.has(message.thread)) {
      const partner = partnerOf(state, message);
      people.set(message.thread, partner && personKey(state, partner));
    }
    return people.get(message.thread);
  };
  return groupBy(state.messages.filter(({ mine }) => mine).sort(bySending), personOf);
}
