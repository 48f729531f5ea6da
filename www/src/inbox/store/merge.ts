/** Adds what a file holds to the state, leaving out what is already there. */
import type { Chat, ChatMessage, Source } from "../import/types.ts";
import { addressKey } from "../phones.ts";
import { groupBy } from "./collections.ts";
import type { Contact, State, StoredMessage, Thread } from "./model.ts";

export interface SourcedChat extends Chat {
  source: Source;
}

/** These files give a chat no id, so its key changes when the file or the contact is renamed. */
const KEYED_BY_NAME = new Set<string>(["whatsapp", "kakaotalk", "csv"]);

const identity = ({ moment, text }: Pick<ChatMessage, "moment" | "text">): string => `${moment} ${text}`;

/** The new messages are not yet triaged. `changed` has the keys of the threads that need it. */
export function mergeChats(state: State, chats: readonly SourcedChat[]): { state: State; changed: Set<string> } {
  const threads = new Map(state.threads.map((thread) => [thread.key, thread]));
  const inThread = groupBy(state.messages, ({ thread }) => thread);
  const findRenamed = renamedFinder(state);
  const added: StoredMessage[] = [];
  const replaced = new Map<StoredMessage, StoredMessage>();
  const changed = new Set<string>();
  let id = state.messages.at(-1)?.id ?? 0;

  for (const chat of chats) {
    const ownKey = `${chat.source}:${chat.key ?? chat.name}`;
    const key = threads.has(ownKey) ? ownKey : (findRenamed(chat, inThread) ?? ownKey);
    const members = inThread.get(key) ?? [];
    inThread.set(key, members);
    // Someone can say "ok" twice in a minute, so each stored message stands for one of the file's, not for all.
    const unmatched = groupBy(members, identity);
    for (const { time, moment, from, text, mine, phone, missedCall } of chat.messages) {
      const twin = unmatched.size > 0 ? unmatched.get(identity({ moment, text }))?.shift() : undefined;
      if (twin && (mine === undefined || mine === Boolean(twin.mine))) continue;
      changed.add(key);
      if (twin) replaced.set(twin, { ...twin, mine });
      else {
        const flags = { mine: mine || undefined, missedCall: missedCall || undefined };
        const message: StoredMessage = {
          id: ++id,
          thread: key,
          time,
          moment,
          from,
          text,
          phone,
          ...flags,
          kind: "other",
          entities: [],
        };
        members.push(message);
        added.push(message);
      }
    }
    if (changed.has(key) && !threads.has(key)) threads.set(key, { key, name: chat.name, source: chat.source });
  }
  const messages = state.messages.concat(added).map((message) => replaced.get(message) ?? message);
  return { state: { ...state, threads: [...threads.values()], messages }, changed };
}

/** Finds the stored thread that a chat is under another name: the one that shares most of the shorter's messages. */
function renamedFinder(
  state: State,
): (chat: SourcedChat, inThread: Map<string, StoredMessage[]>) => string | undefined {
  const sources = new Map<string, Thread["source"]>(state.threads.map(({ key, source }) => [key, source]));
  let stored: Map<string, StoredMessage[]> | undefined;
  return (chat, inThread) => {
    if (!KEYED_BY_NAME.has(chat.source)) return undefined;
    stored ??= groupBy(state.messages, identity);
    // One greeting sent to many does not make their chats one.
    const incoming = chat.messages.filter(({ mine }) => !mine);
    const shared = incoming.flatMap((message) => {
      const twins = stored?.get(identity(message)) ?? [];
      return [
        ...new Set(
          twins.filter(({ from }) => incoming.length > 1 || from === message.from).map(({ thread }) => thread),
        ),
      ];
    });
    for (const [key, { length }] of groupBy(shared, (thread) => thread)) {
      const others = inThread.get(key)?.filter(({ mine }) => !mine).length ?? 0;
      if (sources.get(key) === chat.source && length * 2 > Math.min(incoming.length, others)) return key;
    }
    return undefined;
  };
}

/** Cards with one name become one contact. Gives back `known` itself if nothing is new. */
export function mergeContacts(known: Contact[], incoming: readonly Contact[]): Contact[] {
  const byName = groupBy([...known, ...incoming], ({ name }) => name.normalize().toLowerCase());
  const merged = [...byName.values()].map((cards) => ({
    name: cards[0]?.name ?? "",
    nicknames: [...new Set(cards.flatMap(({ nicknames }) => nicknames))],
    phones: [
      ...groupBy(
        cards.flatMap(({ phones }) => phones),
        addressKey,
      ).values(),
    ].flatMap(([first]) => first ?? []),
  }));
  return JSON.stringify(merged) === JSON.stringify(known) ? known : merged;
}
