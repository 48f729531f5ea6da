/** A phonebook as CSV: Outlook's, and Google's with its old header or its new one. */
import { inCallingOrder } from "../phones.ts";
import type { Contact } from "../store/model.ts";
import { headerKey, type Table } from "./table.ts";
import type { Reader, Skipped } from "./types.ts";
import { fullName, tidy } from "./vcard.ts";

const PHONE = /^phone\d+value$|^(?:mobile|cell|primary|home|business|work|companymain|car|other)phone\d?$/;
const GIVEN = /^(?:first|given)name$/;

export function isContactHeader(key: string): boolean {
  return PHONE.test(key) || GIVEN.test(key);
}

export function readContactTable({ headers, rows }: Table): Reader {
  const keys = headers.map(headerKey);
  // Outlook says in the header what kind of phone it is, and Google in a column beside it.
  const phoneColumns = [...keys.entries()]
    .filter(([, key]) => PHONE.test(key))
    .map(([index, key]) => {
      const labels = ["type", "label"].map((ending) => key.replace("value", "") + ending);
      return { index, key, labelAt: keys.findIndex((other) => labels.includes(other)) };
    });
  const contacts: Contact[] = [];
  const skipped: Skipped[] = [];
  for (const { cells, where } of rows) {
    // Several values share a cell, joined by colons.
    const valuesAt = (index: number): string[] =>
      (cells[index] ?? "").split(":::").flatMap((value) => tidy(value) || []);
    const all = (header: RegExp): string[] => keys.flatMap((key, index) => (header.test(key) ? valuesAt(index) : []));
    const first = (header: RegExp): string => all(header)[0] ?? "";
    const name =
      first(/^name$/) ||
      fullName(first(GIVEN), first(/^(?:middle|additional)name$/), first(/^(?:last|family)name$/)) ||
      first(/^organization1?name$|^company$/);
    const phones = inCallingOrder(
      phoneColumns.flatMap(({ index, key, labelAt }) =>
        valuesAt(index).map((number) => ({ number, label: cells[labelAt] ?? key })),
      ),
    );
    if (name) contacts.push({ name, nicknames: all(/^nickname$/), phones });
    else skipped.push({ reason: "nameless", where, text: phones.join(", ") });
  }
  return () => ({ source: "google", chats: [], contacts, skipped });
}
