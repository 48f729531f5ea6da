/** Adds what a file holds to the state, leaving out what is already there. */
import type { Chat, ChatMessage, Source } from "../import/types.ts";
import { addressKey, isNumber } from "../phones.ts";
import { groupBy } from "./collections.ts";
import { NO_ENTITIES } from "./messages.ts";
import type { Contact, State, StoredMessage, Thread } from "./model.ts";

export interface SourcedChat extends Chat {
  source: Source;
  /** The user's word that it goes on from a stored chat of its name. */
  continues: boolean | undefined;
  /** A message that does not say whose it is, is then not the user's. */
  knowsOwner: boolean;
}

/** What became of a chat. */
export interface Placed {
  /** Of all its messages, new or not. */
  ids: number[];
  added: number;
  /** Another chat has its name but none of its messages, so only the user knows whether they are one. */
  hasNamesake: boolean;
}

type Sent = Pick<ChatMessage, "moment" | "from" | "text" | "mine">;

const identity = ({ moment, text }: Sent): string => `${moment} ${text}`;
/** One greeting sent to many does not make their chats one, so chats are compared by what the others wrote. */
const incoming = (messages: readonly Sent[]): Sent[] => messages.filter(({ mine }) => !mine);

/** The new messages are not yet triaged. `changed` has the keys of the threads that need it. */
export function mergeChats(
  state: State,
  chats: readonly SourcedChat[],
): { state: State; changed: Set<string>; placed: Map<SourcedChat, Placed> } {
  const threads = new ThreadFinder(state);
  const messages = [...state.messages];
  const replaced = new Map<number, StoredMessage>();
  const changed = new Set<string>();
  const placed = new Map<SourcedChat, Placed>();
  let { nextId } = state;

  for (const chat of chats) {
    const { key, members, hasNamesake } = threads.place(chat);
    const firstId = nextId;
    // Someone can say "ok" twice in a minute, so each stored message stands for one of the file's, not for all.
    const unmatched = groupBy(members, identity);
    const ids = chat.messages.map((sent) => {
      const twin = unmatched.size > 0 ? unmatched.get(identity(sent))?.shift() : undefined;
      const mine = sent.mine ?? (chat.knowsOwner ? false : undefined);
      if (twin && (mine === undefined || mine === Boolean(twin.mine))) return twin.id;
      changed.add(key);
      if (twin) {
        replaced.set(twin.id, { ...twin, mine });
        return twin.id;
      }
      const message = stored(sent, nextId++, key);
      members.push(message);
      messages.push(message);
      return message.id;
    });
    placed.set(chat, { ids, added: nextId - firstId, hasNamesake });
  }
  const merged = messages.map((message) => replaced.get(message.id) ?? message);
  return { state: { ...state, threads: threads.all(), messages: merged, nextId }, changed, placed };
}

function stored(
  { time, moment, from, text, mine, phone, missedCall }: ChatMessage,
  id: number,
  thread: string,
): StoredMessage {
  return {
    id,
    thread,
    time,
    moment,
    from,
    text,
    phone,
    mine: mine || undefined,
    missedCall: missedCall || undefined,
    kind: "other",
    entities: NO_ENTITIES,
    call: undefined,
  };
}

/** Tells which thread a chat is. Where a file gives only a name, two people can share it, and it can be changed. */
class ThreadFinder {
  readonly #threads: Map<string, Thread>;
  readonly #members: Map<string, StoredMessage[]>;
  readonly #stored: StoredMessage[];
  #byIdentity: Map<string, StoredMessage[]> | undefined;

  constructor({ threads, messages }: State) {
    this.#threads = new Map(threads.map((thread) => [thread.key, thread]));
    this.#members = groupBy(messages, ({ thread }) => thread);
    this.#stored = messages;
  }

  all(): Thread[] {
    return [...this.#threads.values()];
  }

  /** Makes a thread if the chat has none. The caller adds the new messages to `members`. */
  place(chat: SourcedChat): { key: string; members: StoredMessage[]; hasNamesake: boolean } {
    const ownKey = `${chat.source}:${chat.key ?? chat.name}`;
    const numbered = (name: string, count: number): string => (count > 0 ? `${name} (${count + 1})` : name);
    const namesakes: string[] = [];
    while (this.#threads.has(numbered(ownKey, namesakes.length))) namesakes.push(numbered(ownKey, namesakes.length));

    const isUnique = chat.key !== undefined || isNumber(chat.name);
    const same = namesakes.find((key) => isUnique || overlap(chat.messages, this.#members.get(key) ?? []));
    const known = same ?? (chat.key === undefined ? this.#renamed(chat) : undefined);
    const key = known ?? (chat.continues ? namesakes.at(-1) : undefined) ?? numbered(ownKey, namesakes.length);
    if (!this.#threads.has(key)) {
      this.#threads.set(key, { key, name: numbered(chat.name, namesakes.length), source: chat.source });
    }
    const members = this.#members.get(key) ?? [];
    this.#members.set(key, members);
    return { key, members, hasNamesake: known === undefined && namesakes.length > 0 };
  }

  /** The stored thread that a chat is under another name: the one that shares most of the shorter's messages. */
  #renamed(chat: SourcedChat): string | undefined {
    if (this.#stored.length === 0) return undefined;
    this.#byIdentity ??= groupBy(this.#stored, identity);
    const theirs = incoming(chat.messages);
    const shared = theirs.flatMap((message) => {
      // The user may have been taken for this sender before.
      const same = this.#byIdentity?.get(identity(message))?.filter(({ mine, from }) => !mine || from === message.from);
      const twins = groupBy(same ?? [], ({ thread }) => thread);
      return [...twins].map(([key, all]) => ({ key, isSameSender: all.some(({ from }) => from === message.from) }));
    });
    for (const [key, { length, 0: first }] of groupBy(shared, ({ key }) => key)) {
      const shorter = Math.min(theirs.length, incoming(this.#members.get(key) ?? []).length);
      // Two people can each say "yes" in the same minute.
      const isChance = length === 1 && !first?.isSameSender;
      if (this.#threads.get(key)?.source === chat.source && !isChance && length * 2 > shorter) return key;
    }
    return undefined;
  }
}

/** Whether two chats mostly agree over the time that both cover. */
function overlap(first: readonly Sent[], second: readonly Sent[]): boolean {
  const [a, b] = [withoutOwn(first, second), withoutOwn(second, first)];
  const [inA, inB] = a.length > 0 && b.length > 0 ? [during(a, b), during(b, a)] : [first, second];
  const known = new Set(inB.map(identity));
  return inA.filter((message) => known.has(identity(message))).length * 2 > Math.min(inA.length, inB.length);
}

/** Leaves out what both have as the user's. */
function withoutOwn(messages: readonly Sent[], others: readonly Sent[]): Sent[] {
  const own = new Set(others.filter(({ mine }) => mine).map(identity));
  return messages.filter((message) => !(message.mine && own.has(identity(message))));
}

function during(messages: readonly Sent[], others: readonly Sent[]): Sent[] {
  const start = others.reduce((least, { moment }) => Math.min(least, moment), Infinity);
  const end = others.reduce((most, { moment }) => Math.max(most, moment), -Infinity);
  return messages.filter(({ moment }) => moment >= start && moment <= end);
}

/**
 * Cards with one name become one contact, unless each has numbers and they share none.
 * Gives back `known` itself if nothing is new.
 */
export function mergeContacts(known: Contact[], cards: readonly Contact[]): Contact[] {
  if (cards.length === 0) return known;
  const byName = groupBy([...known, ...cards], ({ name }) => name.normalize().toLowerCase());
  const merged = [...byName.values()].flatMap((namesakes) => {
    const people: Contact[] = [];
    for (const card of namesakes) {
      const at = people.findIndex((person) => mayBeOne(person, card));
      const { name, nicknames, phones } = people[at] ?? card;
      people[at < 0 ? people.length : at] = {
        name,
        nicknames: [...new Set([...nicknames, ...card.nicknames])],
        phones: [...groupBy([...phones, ...card.phones], addressKey).values()].flatMap(([first]) => first ?? []),
      };
    }
    return people;
  });
  return JSON.stringify(merged) === JSON.stringify(known) ? known : merged;
}

function mayBeOne(a: Contact, b: Contact): boolean {
  const keys = a.phones.map(addressKey);
  return keys.length === 0 || b.phones.length === 0 || b.phones.some((phone) => keys.includes(addressKey(phone)));
}
