/** The search and the filters by person and place, which hold for every list. */
import { byFrequency, cached } from "./collections.ts";
import { kindOf, threadName, wordsOf } from "./messages.ts";
import type { Plan, State, StoredMessage } from "./model.ts";
import { numbersOf, partnerOf, senderOf } from "./people.ts";
import { eventOf } from "./plans.ts";
import { patternsOf, withoutAccents } from "./search.ts";

export interface Filters {
  search: string;
  person: string;
  place: string;
}

export type Matcher = (messages: readonly StoredMessage[], plan?: Plan) => boolean;

export const NO_FILTERS: Filters = { search: "", person: "", place: "" };
const MOST_CHOICES = 300;

export function matcher(state: State, { search, person, place }: Filters): Matcher {
  const words = patternsOf(search);
  const [hasPerson, hasPlace] = [finderOf(person), finderOf(place)];
  const says = (message: StoredMessage, word: RegExp): boolean =>
    word.test(message.text) ||
    word.test(senderOf(state, message)) ||
    word.test(threadName(state, message)) ||
    (/^\d/.test(word.source) && numbersIn(state, message).some((number) => word.test(number)));
  const planSays = (plan: Plan, word: RegExp): boolean => {
    const { title, where, notes } = eventOf(plan);
    return [title, where, notes, ...plan.who].some((text) => word.test(text));
  };
  return (messages, plan) =>
    (!person || hasPerson(peopleOf(state, messages, plan))) &&
    (!place || hasPlace(plan ? [eventOf(plan).where] : messages.flatMap((message) => labelled(message, "LOC")))) &&
    words.every((word) => messages.some((message) => says(message, word)) || (plan && planSays(plan, word)));
}

function finderOf(wanted: string): (names: readonly string[]) => boolean {
  const plain = withoutAccents(wanted);
  return (names) => names.some((name) => name.length >= plain.length && withoutAccents(name) === plain);
}

function labelled(message: StoredMessage, wanted: string): string[] {
  return message.entities.filter(({ label }) => label === wanted).map((entity) => wordsOf(message, entity));
}

function numbersIn(state: State, message: StoredMessage): string[] {
  const written = message.entities.flatMap(({ label, value }) => (label === "PHONE" && value) || []);
  return message.mine ? written : [...written, ...numbersOf(state, message)];
}

/** A plan in a chat between two is with the other person, however little they said. */
function peopleOf(state: State, messages: readonly StoredMessage[], plan: Plan | undefined): string[] {
  const partner = plan && messages[0] && partnerOf(state, messages[0]);
  const senders = messages.filter(({ mine }) => !mine);
  return [
    ...messages.flatMap((message) => labelled(message, "PER")),
    ...(partner ? [partner, ...senders] : senders).map((sender) => senderOf(state, sender)),
    ...(plan?.who ?? []),
  ];
}

/** One at a time, so that the names in 100,000 messages are never all held. */
function* namesIn(state: Pick<State, "messages" | "contacts">, label: "PER" | "LOC"): Generator<string> {
  for (const message of state.messages) {
    if (kindOf(message) === "junk") continue;
    if (label === "PER" && !message.mine) yield senderOf(state, message);
    yield* labelled(message, label);
  }
}

const namedInMessages = cached((messages: StoredMessage[]) =>
  cached((contacts: State["contacts"]) => {
    const frequent = (label: "PER" | "LOC"): string[] =>
      byFrequency(namesIn({ messages, contacts }, label)).slice(0, MOST_CHOICES);
    return { people: frequent("PER"), places: frequent("LOC") };
  }),
);

/** The most frequent names, and however rare they are, those of `plans`. */
export function filterChoices(state: State, plans: readonly Plan[]): { people: string[]; places: string[] } {
  const { people, places } = namedInMessages(state.messages)(state.contacts);
  const sorted = (...names: string[][]): string[] =>
    byFrequency(names.flat().filter(Boolean)).sort(new Intl.Collator().compare);
  return {
    people: sorted(
      people,
      plans.flatMap(({ who }) => who),
    ),
    places: sorted(
      places,
      plans.map((plan) => eventOf(plan).where),
    ),
  };
}
