/** Who sent a message, by the name that the user knows them by. */
import { addressKey, isNumber } from "../phones.ts";
import { cached } from "./collections.ts";
import type { Contact, State, StoredMessage } from "./model.ts";

export const ME = "Me";

/** Contacts by their names and their numbers. */
const phonebook = cached((contacts: Contact[]) => {
  const keysOf = ({ name, nicknames, phones }: Contact): string[] => [name, ...nicknames, ...phones].map(addressKey);
  return new Map(contacts.flatMap((contact) => keysOf(contact).map((key) => [key, contact])));
});

export function contactOf({ contacts }: State, nameOrNumber: string): Contact | undefined {
  return phonebook(contacts).get(addressKey(nameOrNumber));
}

export function senderOf(state: State, { from, mine }: Pick<StoredMessage, "from" | "mine">): string {
  if (mine) return ME;
  return (state.contacts.length > 0 && isNumber(from) && contactOf(state, from)?.name) || from;
}
