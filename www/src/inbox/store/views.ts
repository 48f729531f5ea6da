/** The three lists, and the counts and filters above them. */
import type { MessageKind } from "whowhen";
import { isNumber } from "../phones.ts";
import { byFrequency, cached, compareText } from "./collections.ts";
import type { CalendarEvent, Plan, State, StoredMessage } from "./model.ts";
import { contactOf, senderOf } from "./people.ts";
import { eventOf } from "./plans.ts";
import { bySending } from "./triage.ts";

export interface Filters {
  search: string;
  person: string;
  place: string;
}

export type Listing =
  | { list: "appointments"; show: "upcoming" | "past" | "closed" }
  | { list: "calls"; show: "open" | "closed" }
  | { list: "messages"; show: MessageKind | "all" };

export type View = Listing & Filters & { today: string };

/** An appointment comes with its last message. */
export interface Item {
  message: StoredMessage;
  plan?: Plan;
}

export interface Row extends Item {
  event: CalendarEvent | undefined;
  /** The name of the conversation, and of the sender as the phonebook has it. */
  chat: string;
  sender: string;
  /** The number to call back. */
  phone: string | undefined;
  /** The last few messages that made an appointment. */
  quotes: Row[];
  /** On the first row of each day. */
  day: string | undefined;
}

export const NO_FILTERS: Filters = { search: "", person: "", place: "" };
const MOST_CHOICES = 300;
const MOST_QUOTES = 3;

export const messagesById = cached(
  (messages: StoredMessage[]) => new Map(messages.map((message) => [message.id, message])),
);
export const threadsByKey = cached(
  (threads: State["threads"]) => new Map(threads.map((thread) => [thread.key, thread])),
);
const newestFirst = cached((messages: StoredMessage[]) => messages.toSorted(bySending).reverse());

export function select(state: State, view: View): Item[] {
  const matches = matcher(state, view);
  if (view.list === "appointments") return selectPlans(state, view, matches);
  const isListed = (message: StoredMessage): boolean =>
    view.list === "calls"
      ? isCallToReturn(message) && Boolean(message.mark) === (view.show === "closed")
      : view.show === "all" || view.show === message.kind;
  return newestFirst(state.messages)
    .filter((message) => isListed(message) && matches([message]))
    .map((message) => ({ message }));
}

function isCallToReturn({ kind, mine }: StoredMessage): boolean {
  return kind === "callback" && !mine;
}

function shelfOf(plan: Plan, today: string): "upcoming" | "past" | "closed" {
  if (plan.mark || plan.withdrawn) return "closed";
  return (plan.edits.date ?? plan.found.date) < today ? "past" : "upcoming";
}

function selectPlans(state: State, { show, today }: View, matches: Matcher): Item[] {
  const byId = messagesById(state.messages);
  const items = state.plans.flatMap((plan) => {
    if (shelfOf(plan, today) !== show) return [];
    const messages = plan.messages.flatMap((id) => byId.get(id) ?? []);
    const message = messages.at(-1);
    const event = eventOf(plan);
    return message && matches(messages, event) ? [{ message, plan, start: event.date + event.time }] : [];
  });
  items.sort((a, b) => compareText(a.start, b.start));
  return show === "upcoming" ? items : items.reverse();
}

type Matcher = (messages: readonly StoredMessage[], event?: CalendarEvent) => boolean;

function matcher(state: State, filters: Filters): Matcher {
  const words = filters.search.split(/\s+/).filter(Boolean).map(anyCase);
  const person = filters.person.toLowerCase();
  const place = filters.place.toLowerCase();
  const threads = threadsByKey(state.threads);
  const has = (names: readonly string[], wanted: string): boolean =>
    names.some((name) => name.toLowerCase() === wanted);
  const says = (message: StoredMessage, word: RegExp): boolean =>
    word.test(message.text) ||
    word.test(senderOf(state, message)) ||
    word.test(threads.get(message.thread)?.name ?? "");
  return (messages, event) =>
    (!person || messages.some((message) => has(peopleIn(state, message), person))) &&
    (!place || has(event ? [event.where] : messages.flatMap(placesIn), place)) &&
    words.every(
      (word) =>
        messages.some((message) => says(message, word)) || (event && word.test(`${event.title} ${event.where}`)),
    );
}

/** Finds `word` in any letter case, with its accents and Hangul composed or not. */
export function anyCase(word: string): RegExp {
  const forms = ["NFC", "NFD"].map((form) => word.normalize(form).replace(/[\\^$.*+?()[\]{}|]/g, "\\$&"));
  return new RegExp(forms.join("|"), "iu");
}

function labelled({ text, entities }: StoredMessage, wanted: string): string[] {
  return entities.filter(({ label }) => label === wanted).map(({ start, end }) => text.slice(start, end));
}

function placesIn(message: StoredMessage): string[] {
  return labelled(message, "LOC");
}

function peopleIn(state: State, message: StoredMessage): string[] {
  return labelled(message, "PER").concat(message.mine || !message.from ? [] : senderOf(state, message));
}

/** A number in the message goes before the sender's own. */
function phoneOf(state: State, { entities, phone = "", from, text, mine }: StoredMessage): string | undefined {
  const given = entities.find(({ label }) => label === "PHONE");
  if (given) return given.value ?? text.slice(given.start, given.end);
  return mine ? undefined : ([phone, from].find(isNumber) ?? contactOf(state, from)?.phones[0]);
}

export function rowsOf(state: State, items: readonly Item[], start = 0, end = items.length): Row[] {
  const dayOf = (item: Item | undefined): string | undefined =>
    item?.plan ? eventOf(item.plan).date : item?.message.time.slice(0, 10);
  const quotesOf = ({ messages }: Plan): Row[] => {
    const quoted = messages.slice(-MOST_QUOTES).flatMap((id) => messagesById(state.messages).get(id) ?? []);
    return rowsOf(
      state,
      quoted.map((message) => ({ message })),
    );
  };
  return items.slice(start, end).map((item, offset) => ({
    ...item,
    event: item.plan && eventOf(item.plan),
    chat: senderOf(state, { from: threadsByKey(state.threads).get(item.message.thread)?.name ?? "" }),
    sender: senderOf(state, item.message),
    phone: phoneOf(state, item.message),
    quotes: item.plan ? quotesOf(item.plan) : [],
    day: dayOf(item) === dayOf(items[start + offset - 1]) ? undefined : dayOf(item),
  }));
}

export interface Summary {
  upcoming: number;
  past: number;
  calls: number;
  messages: number;
  contacts: number;
  corrections: number;
  region: string;
  /** The choices of the filters. */
  people: string[];
  places: string[];
}

export function summarise(state: State, today: string): Summary {
  const choices = (namesIn: (message: StoredMessage) => string[]): string[] =>
    byFrequency(state.messages.flatMap(namesIn)).slice(0, MOST_CHOICES).sort(new Intl.Collator().compare);
  const shelves = state.plans.map((plan) => shelfOf(plan, today));
  return {
    upcoming: shelves.filter((shelf) => shelf === "upcoming").length,
    past: shelves.filter((shelf) => shelf === "past").length,
    calls: state.messages.filter((message) => isCallToReturn(message) && !message.mark).length,
    messages: state.messages.length,
    contacts: state.contacts.length,
    corrections: state.corrections.length,
    region: state.region,
    people: choices((message) => peopleIn(state, message)),
    places: choices(placesIn),
  };
}
