/** An item of a list, with all that its card shows. */
import type { MessageKind } from "whowhen";
import { isNumber } from "../phones.ts";
import { kindOf, messagesWith, sentDay, threadName, valueIn } from "./messages.ts";
import type { CalendarEvent, Plan, State, StoredMessage } from "./model.ts";
import { numbersOf, otherParty, senderOf } from "./people.ts";
import { eventOf } from "./plans.ts";
import type { Task } from "./tasks.ts";

/** An appointment or a task comes with its last message. */
export interface Item {
  message: StoredMessage;
  plan?: Plan;
  /** The day that a plan is listed under. */
  day?: string;
  task?: Task;
}

export interface Row extends Pick<Item, "message" | "plan"> {
  kind: MessageKind;
  event: CalendarEvent | undefined;
  task: (Pick<Task, "shelf" | "due"> & { ids: number[] }) | undefined;
  /** The name of the conversation, and of the sender as the phonebook has it. */
  chat: string;
  sender: string;
  /** Whom to call back. The name may be empty, and namesakes in the phonebook give a number each. */
  caller: { name: string; phones: string[] };
  /** The last few messages that made an appointment or a task. */
  quotes: Row[];
  /** The message that moved or cancelled an appointment, or answered a call. */
  cause: Row | undefined;
  day: string;
  startsDay: boolean;
}

const MOST_QUOTES = 3;

export function rowsOf(state: State, items: readonly Item[], start = 0, end = items.length): Row[] {
  return items.slice(start, end).map((item, offset) => {
    const before = items[start + offset - 1];
    return { ...rowOf(state, item), startsDay: !before || dayOf(before) !== dayOf(item) };
  });
}

function dayOf({ day, message }: Item): string {
  return day ?? sentDay(message);
}

function rowOf(state: State, item: Item): Row {
  const { message, plan, task } = item;
  const plain = (message: StoredMessage): Row => rowOf(state, { message });
  const quoted = plan ? messagesWith(state, plan.messages) : (task?.messages ?? []);
  const cause = task?.reply ?? messagesWith(state, [plan?.withdrawn ? plan.cancelledBy : plan?.moved?.by])[0];
  return {
    message,
    plan,
    kind: kindOf(message),
    event: plan && eventOf(plan),
    task: task && { shelf: task.shelf, due: task.due, ids: task.messages.map(({ id }) => id) },
    chat: senderOf(state, { from: threadName(state, message) }),
    sender: senderOf(state, message),
    caller: callerOf(state, message),
    quotes: quoted.slice(-MOST_QUOTES).map(plain),
    cause: cause && plain(cause),
    day: dayOf(item),
    startsDay: false,
  };
}

/** The sender, unless the message gives a number for the call. Any other number in it may be anybody's. */
function callerOf(state: State, message: StoredMessage): Row["caller"] {
  const party = otherParty(state, message);
  const known = party ? senderOf(state, party) : "";
  const name = isNumber(known) || !known ? (message.call?.name ?? "") : known;
  const given = message.mine ? undefined : message.call?.number;
  const phones = given ? [given] : party ? numbersOf(state, party) : [];
  // The engine names no number where it saw no request, so one that the user has made takes the only one there is.
  const written = message.chosenKind === "callback" && phones.length === 0 && valueIn(message, "PHONE");
  return { name, phones: written ? [written] : phones };
}
