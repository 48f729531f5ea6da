/** A phonebook as Google's CSV, with its old header or its new one. */
import type { Contact } from "../store/model.ts";
import { headerKey, type Table } from "./table.ts";
import type { Reader, Skipped } from "./types.ts";
import { fullName, tidy } from "./vcard.ts";

const PHONE = /^phone\d+value$|^(?:mobile|home|business)phone$/;
const GIVEN = /^(?:first|given)name$/;

export function isContactHeader(key: string): boolean {
  return PHONE.test(key) || GIVEN.test(key);
}

export function readContactTable({ headers, rows }: Table): Reader {
  const keys = headers.map(headerKey);
  const contacts: Contact[] = [];
  const skipped: Skipped[] = [];
  for (const { cells, where } of rows) {
    // Several values share a cell, joined by colons.
    const all = (header: RegExp): string[] =>
      keys
        .flatMap((key, index) => (header.test(key) ? (cells[index] ?? "").split(":::") : []))
        .flatMap((value) => tidy(value) || []);
    const first = (header: RegExp): string => all(header)[0] ?? "";
    const name =
      first(/^name$/) ||
      fullName(first(GIVEN), first(/^(?:middle|additional)name$/), first(/^(?:last|family)name$/)) ||
      first(/^organization1?name$/);
    if (name) contacts.push({ name, nicknames: all(/^nickname$/), phones: all(PHONE) });
    else skipped.push({ reason: "nameless", where, text: all(PHONE).join(", ") });
  }
  return () => ({ source: "google", chats: [], contacts, skipped });
}
