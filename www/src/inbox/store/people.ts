/** Who sent a message, by the name that the user knows them by, and how to reach them. */
import { addressKey, isNumber } from "../phones.ts";
import { cached, groupBy } from "./collections.ts";
import { threadName } from "./messages.ts";
import type { Contact, State, StoredMessage } from "./model.ts";

const ME = "Me";

type Sender = Pick<StoredMessage, "thread" | "from" | "phone">;

/** Contacts by their names and their numbers. Several can share either. */
const phonebook = cached((contacts: Contact[]) => {
  const entries = contacts.flatMap((contact) => {
    const keys = new Set([contact.name, ...contact.nicknames, ...contact.phones].map(addressKey));
    return [...keys].map((key) => ({ key, contact }));
  });
  return groupBy(entries, ({ key }) => key);
});

/** For each thread, a message from the one other person in it. Null for a group, and absent if only the user wrote. */
const partners = cached((messages: StoredMessage[]) => {
  const found = new Map<string, StoredMessage | null>();
  for (const message of messages) {
    if (message.mine) continue;
    const known = found.get(message.thread);
    if (known === undefined) found.set(message.thread, message);
    else if (known && known.from !== message.from && !isSameNumber(known, message)) found.set(message.thread, null);
  }
  return found;
});

export const myNames = cached(
  (messages: StoredMessage[]) => new Set(messages.filter(({ mine }) => mine).map(({ from }) => from)),
);

function isSameNumber(a: Sender, b: Sender): boolean {
  return a.phone !== undefined && b.phone !== undefined && addressKey(a.phone) === addressKey(b.phone);
}

function contactsOf({ contacts }: Pick<State, "contacts">, nameOrNumber: string): Contact[] {
  if (contacts.length === 0) return [];
  return (phonebook(contacts).get(addressKey(nameOrNumber)) ?? []).map(({ contact }) => contact);
}

export function senderOf(state: Pick<State, "contacts">, { from, mine }: Pick<StoredMessage, "from" | "mine">): string {
  if (mine) return ME;
  return (state.contacts.length > 0 && isNumber(from) && contactsOf(state, from)[0]?.name) || from;
}

/** The one other person in a message's thread. Undefined in a group. */
export function partnerOf(state: State, message: StoredMessage): Sender | undefined {
  const partner = partners(state.messages).get(message.thread);
  return partner === null ? undefined : (partner ?? { thread: message.thread, from: threadName(state, message) });
}

/** Its sender, or for the user's own message, the one person whom it was sent to. */
export function otherParty(state: State, message: StoredMessage): Sender | undefined {
  return message.mine ? partnerOf(state, message) : message;
}

function ownNumber({ phone = "", from }: Sender): string | undefined {
  return [phone, from].find(isNumber);
}

/** The sender's number. Where only a name is known, there is one for each contact of that name. */
export function numbersOf(state: State, sender: Sender): string[] {
  const own = ownNumber(sender);
  return own ? [own] : contactsOf(state, sender.from).flatMap(({ phones }) => phones[0] ?? []);
}

/** The same for one person in every thread, as far as numbers and the phonebook tell. */
export function personKey(state: State, sender: Sender): string {
  const own = ownNumber(sender);
  const [contact, namesake] = contactsOf(state, own ?? sender.from);
  const number = (namesake ? undefined : contact?.phones[0]) ?? own;
  return number ? addressKey(number) : `${sender.thread} ${sender.from}`;
}
