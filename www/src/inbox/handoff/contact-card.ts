import { dialable } from "../phones.ts";
import { printable } from "./text.ts";

export interface Card {
  name: string;
  phone: string;
  email: string;
}

const LINE_OCTETS = 75;
const utf8 = new TextEncoder();

/** A `.vcf` file in vCard 3.0, the version that both Android and iOS import. */
export function contactFile({ name, phone, email }: Card): string {
  const words = name.trim().split(/\s+/);
  const family = words.length > 1 ? (words.pop() ?? "") : "";
  const lines = [
    "BEGIN:VCARD",
    "VERSION:3.0",
    `FN:${escaped(name)}`,
    `N:${escaped(family)};${escaped(words.join(" "))};;;`,
    dialable(phone) && `TEL;TYPE=CELL:${dialable(phone)}`,
    email && `EMAIL:${escaped(email)}`,
    "END:VCARD",
  ];
  return lines.flatMap((line) => (line ? `${folded(line)}\r\n` : [])).join("");
}

function escaped(text: string): string {
  return printable(text.trim())
    .replace(/[\\;,]/g, "\\$&")
    .replaceAll("\n", "\\n");
}

/** The limit counts octets, and a break must not fall inside a character. */
function folded(line: string): string {
  let result = "";
  let octets = 0;
  for (const character of line) {
    const { length } = utf8.encode(character);
    if (octets + length > LINE_OCTETS) {
      result += "\r\n ";
      octets = 1;
    }
    result += character;
    octets += length;
  }
  return result;
}
