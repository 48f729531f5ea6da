/** The lists, the first view and the counts above them. */
import type { MessageKind } from "whowhen";
import { addDays } from "../time.ts";
import { cached, compareText } from "./collections.ts";
import { type Filters, filterChoices, type Matcher, matcher } from "./filters.ts";
import { bySending, kindOf, messagesWith, sentDay } from "./messages.ts";
import type { Plan, State, StoredMessage } from "./model.ts";
import { eventOf } from "./plans.ts";
import { type Item, type Row, rowsOf } from "./rows.ts";
import { awaitsUser, dayOf, shelfOf } from "./shelves.ts";
import { type TaskList, type TaskShelf, tasksOf } from "./tasks.ts";

export type Listing =
  | { list: "appointments"; show: "upcoming" | "past" | "closed" }
  | { list: TaskList; show: TaskShelf }
  | { list: "messages"; show: MessageKind | "all" };

export type View = Listing & Filters & { today: string };

export type Section = "changes" | "appointments" | TaskList | "codes";

/** The first few rows of each section, and how many it has. */
export type Overview = Record<Section, { count: number; rows: Row[] }>;

const SECTION_LENGTH = 5;

const newestFirst = cached((messages: StoredMessage[]) => messages.toSorted((a, b) => bySending(b, a)));

export function select(state: State, view: View): Item[] {
  const matches = matcher(state, view);
  switch (view.list) {
    case "appointments": {
      const plans = state.plans.filter((plan) => shelfOf(state, plan, view.today) === view.show);
      const items = planItems(state, plans, view.today, matches);
      return view.show === "upcoming" ? items : items.reverse();
    }
    case "messages":
      return newestFirst(state.messages)
        .filter((message) => (view.show === "all" || view.show === kindOf(message)) && matches([message]))
        .map((message) => ({ message }));
    default:
      return tasksOf(state, view.list, view.today)
        .filter(({ shelf, messages }) => shelf === view.show && matches(messages))
        .map((task) => ({ message: task.last, task }));
  }
}

function planItems(state: State, plans: readonly Plan[], today: string, matches: Matcher): Item[] {
  const items = plans.flatMap((plan) => {
    const messages = messagesWith(state, plan.messages);
    const message = messages.at(-1);
    return message && matches(messages, plan) ? [{ message, plan, day: dayOf(state, plan, today) }] : [];
  });
  return items.sort((a, b) => compareText(a.day, b.day) || compareText(eventOf(a.plan).time, eventOf(b.plan).time));
}

export function overviewOf(state: State, filters: Filters, today: string): Overview {
  const section = (items: Item[]): Overview[Section] => ({
    count: items.length,
    rows: rowsOf(state, items, 0, SECTION_LENGTH),
  });
  const listed = (listing: Listing): Item[] => select(state, { ...listing, ...filters, today });
  const changed = new Set(state.plans.filter((plan) => awaitsUser(state, plan, today)));
  const yesterday = addDays(today, -1);
  return {
    changes: section(planItems(state, [...changed], today, matcher(state, filters))),
    appointments: section(
      listed({ list: "appointments", show: "upcoming" }).filter(({ plan }) => !changed.has(plan as Plan)),
    ),
    calls: section(listed({ list: "calls", show: "open" })),
    bills: section(listed({ list: "bills", show: "open" })),
    parcels: section(listed({ list: "parcels", show: "open" })),
    codes: section(
      listed({ list: "messages", show: "code" }).filter(
        ({ message }) => !message.mine && sentDay(message) >= yesterday,
      ),
    ),
  };
}

export interface Summary extends Record<TaskList, number>, Pick<State, "region" | "stale"> {
  upcoming: number;
  past: number;
  messages: number;
  contacts: number;
  corrections: number;
  /** The choices of the filters. */
  people: string[];
  places: string[];
}

export function summarise(state: State, today: string): Summary {
  const shelves = state.plans.map((plan) => shelfOf(state, plan, today));
  const open = (list: TaskList): number => tasksOf(state, list, today).filter(({ shelf }) => shelf === "open").length;
  return {
    upcoming: shelves.filter((shelf) => shelf === "upcoming").length,
    past: shelves.filter((shelf) => shelf === "past").length,
    calls: open("calls"),
    bills: open("bills"),
    parcels: open("parcels"),
    messages: state.messages.length,
    contacts: state.contacts.length,
    corrections: state.corrections.length,
    region: state.region,
    stale: state.stale,
    ...filterChoices(
      state,
      state.plans.filter((plan, index) => plan.kept || shelves[index] === "upcoming"),
    ),
  };
}
