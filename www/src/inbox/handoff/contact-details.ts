/** What a new contact is filled in with. A name is left empty before it is guessed. */
import { addressKey } from "../phones.ts";
import { valueIn, wordsOf } from "../store/messages.ts";
import type { StoredEntity } from "../store/model.ts";
import type { Row } from "../store/rows.ts";
import type { Card } from "./contact-card.ts";

/** As in "Hi Sam," and "Sam, call me": the name of the reader. */
const GREETING = /^\s*(?:\p{L}+\s+){0,2}$/u;
const AFTER_GREETING = /^\s*[,!.:\n]/;

/** The caller, or whoever the entity that the user picked belongs to. */
export function contactDetails({ message, caller }: Row, myNames: readonly string[], picked?: StoredEntity): Card {
  const words = (entity: StoredEntity): string => entity.value ?? wordsOf(message, entity);
  const mine = new Set(myNames.flatMap((name) => [name, ...name.split(" ")]).map((name) => name.toLowerCase()));
  const isMine = (name: string): boolean => mine.has(name.toLowerCase());
  const [phone = "", namesake] = caller.phones;
  const ofCaller = {
    name: isMine(caller.name) ? "" : caller.name,
    phone: namesake ? "" : phone,
    email: valueIn(message, "EMAIL") ?? "",
  };
  if (!picked) return ofCaller;

  const isGreeted = ({ start, end }: StoredEntity): boolean =>
    GREETING.test(message.text.slice(0, start)) && AFTER_GREETING.test(message.text.slice(end));
  const people = message.entities.filter(
    (entity) => entity.label === "PER" && !isMine(words(entity)) && !isGreeted(entity),
  );
  // A number or an address is that of the last person named before it.
  const ownerOf = (entity: StoredEntity): StoredEntity | undefined => people.findLast(({ end }) => end <= entity.start);
  if (picked.label === "PER") {
    const detail = (label: string): string | undefined =>
      message.entities
        .filter((entity) => entity.label === label && ownerOf(entity)?.start === picked.start)
        .map(words)[0];
    const name = words(picked);
    const isCaller = caller.name.toLowerCase() === name.toLowerCase();
    return { name, phone: detail("PHONE") ?? (isCaller ? ofCaller.phone : ""), email: detail("EMAIL") ?? "" };
  }
  if (picked.label === "PHONE" && addressKey(words(picked)) === addressKey(phone)) return ofCaller;
  const owner = ownerOf(picked);
  const name = owner ? words(owner) : "";
  return picked.label === "PHONE"
    ? { name, phone: words(picked), email: "" }
    : { name, phone: "", email: words(picked) };
}
