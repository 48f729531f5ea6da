/** What the chat exports that are plain text have in common: a line without a header continues the one before. */
import type { Skipped } from "./types.ts";

export interface Entry<Header> {
  header: Header;
  /** What follows the header, with its further lines. */
  body: string;
  line: number;
}

const LINE_END = /\r\n?|\n/g;

/** Takes any system's line ends, in any mix. */
export function* linesOf(text: string): Generator<string> {
  let start = 0;
  for (const { index, 0: lineEnd } of text.matchAll(LINE_END)) {
    yield text.slice(start, index);
    start = index + lineEnd.length;
  }
  yield text.slice(start);
}

/** `readHeader` gives a line's header and the rest of the line. Lines before the first header go to `skipped`. */
export function* entriesOf<Header>(
  text: string,
  readHeader: (line: string) => [header: Header, rest: string] | undefined,
  skipped: Skipped[],
): Generator<Entry<Header>> {
  let last: Entry<Header> | undefined;
  let number = 0;
  for (const line of linesOf(text)) {
    const found = readHeader(line);
    number++;
    if (found) {
      if (last) yield last;
      last = { header: found[0], body: found[1], line: number };
    } else if (last) last.body += `\n${line}`;
    else if (line.trim()) skipped.push({ reason: "unreadable", where: `line ${number}`, text: line });
  }
  if (last) yield last;
}

/** A name for a chat whose file gives it none. */
export function nameFromSenders(messages: readonly { from: string }[]): string {
  const senders = [...new Set(messages.map(({ from }) => from))].filter(Boolean).sort();
  const more = senders.length > 3 ? ` and ${senders.length - 3} more` : "";
  return senders.slice(0, 3).join(", ") + more || "Untitled chat";
}

/** A chat between two is named after the other person. Empty if only they wrote, and undefined for a group. */
export function ownerOfChat(title: string | undefined, people: readonly string[]): string | undefined {
  if (!title || people.length > 2 || !people.includes(title)) return undefined;
  return people.find((person) => person !== title) ?? "";
}
