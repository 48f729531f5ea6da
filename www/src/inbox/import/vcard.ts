/** Phonebooks as vCard 2.1, 3.0 or 4.0. Libraries fail on the quoted-printable 2.1 that Android writes. */
import { inCallingOrder } from "../phones.ts";
import type { Contact } from "../store/model.ts";
import { ImportError, type Reader, type Skipped } from "./types.ts";

interface Property {
  name: string;
  parameters: string;
  /** Its parts between semicolons, decoded. */
  parts: string[];
}

const PROPERTY = /^\s*(?:[\w-]+\.)?([\w-]+)((?:;(?:"[^"]*"|[^":;])*)*):(.*)$/s;
const QUOTED_PRINTABLE = /^[^:]*QUOTED-PRINTABLE/i;
const WANTED = /^(?:BEGIN|END|FN|N|NICKNAME|ORG|TEL)$/;

export function readVCards(lines: Iterable<string>): Reader {
  const contacts: Contact[] = [];
  const skipped: Skipped[] = [];
  let card: Property[] | undefined;
  let count = 0;
  for (const property of unfold(lines).flatMap(parseProperty)) {
    if (property.name === "BEGIN") {
      if (card) break;
      card = [];
      count++;
    } else if (property.name === "END" && card) {
      const contact = contactOf(card);
      if (contact.name) contacts.push(contact);
      else skipped.push({ reason: "nameless", where: `card ${count}`, text: contact.phones.join(", ") });
      card = undefined;
    } else card?.push(property);
  }
  if (card) throw new ImportError(`Card ${count} has no END:VCARD, so the file is cut short or damaged.`);
  return () => ({ source: "vcard", chats: [], contacts, skipped });
}

/** A line goes on in the next if that starts with a space or, in quoted-printable, if it ends in `=`. */
function unfold(lines: Iterable<string>): string[] {
  const unfolded: string[][] = [];
  for (const line of lines) {
    const pieces = unfolded.at(-1) ?? [];
    const last = pieces.at(-1);
    const isSoftBreak = last?.trimEnd().endsWith("=") && QUOTED_PRINTABLE.test(pieces[0] ?? "");
    if (last && isSoftBreak) pieces.splice(-1, 1, last.trimEnd().slice(0, -1), line);
    else if (last && /^[ \t]/.test(line)) pieces.push(line.slice(1));
    else unfolded.push([line]);
  }
  return unfolded.map((pieces) => pieces.join(""));
}

function parseProperty(line: string): Property[] {
  const [, written = "", parameters = "", value = ""] = PROPERTY.exec(line) ?? [];
  const name = written.toUpperCase();
  if (!WANTED.test(name)) return [];
  const parts = splitValue(value, name === "NICKNAME" ? ";," : ";").map((part) => {
    const text = QUOTED_PRINTABLE.test(parameters) ? decodeQuotedPrintable(part, parameters) : part;
    return tidy(text.replace(/\\(.)/g, (_, escaped: string) => (/n/i.test(escaped) ? " " : escaped)));
  });
  return [{ name, parameters, parts }];
}

/** A separator after a backslash is text. */
function splitValue(value: string, separators: string): string[] {
  const parts = [""];
  for (const [unit] of value.matchAll(/\\?./gs)) {
    if (separators.includes(unit)) parts.push("");
    else parts[parts.length - 1] += unit;
  }
  return parts;
}

function decodeQuotedPrintable(text: string, parameters: string): string {
  const charset = /CHARSET=([\w-]+)/i.exec(parameters)?.[1] ?? "utf-8";
  const bytes = (text.match(/=[\da-f]{2}|./gi) ?? []).map((unit) =>
    unit.length === 3 ? Number.parseInt(unit.slice(1), 16) : unit.charCodeAt(0),
  );
  try {
    return new TextDecoder(charset).decode(Uint8Array.from(bytes));
  } catch {
    throw new ImportError(`A card is in the character set “${charset}”, which this browser does not know.`);
  }
}

function contactOf(card: readonly Property[]): Contact {
  const all = (wanted: string): string[][] => card.filter(({ name }) => name === wanted).map(({ parts }) => parts);
  const [family = "", given = "", middle = ""] = all("N")[0] ?? [];
  return {
    name: all("FN")[0]?.join(";") || fullName(given, middle, family) || (all("ORG")[0]?.[0] ?? ""),
    nicknames: all("NICKNAME").flat().filter(Boolean),
    phones: inCallingOrder(
      card
        .filter(({ name }) => name === "TEL")
        .map(({ parameters, parts: [number = ""] }) => ({ number: number.replace(/^tel:/i, ""), label: parameters })),
    ),
  };
}

/** A name or number as a message would spell it: composed, on one line and with single spaces. */
export function tidy(value: string): string {
  return value
    .normalize()
    .replace(/[\s\p{Cc}]+/gu, " ")
    .trim();
}

/** Korean names have the family name first, and no space. */
export function fullName(given: string, middle: string, family: string): string {
  if (/^[가-힣]+$/.test(family + given)) return family + given;
  return [given, middle, family].filter(Boolean).join(" ");
}
