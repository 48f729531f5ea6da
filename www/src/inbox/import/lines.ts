/** What the chat exports that are plain text have in common: a line without a header continues the one before. */
import type { Skipped } from "./types.ts";

export interface Entry<Header> {
  header: Header;
  /** What follows the header, with its further lines. */
  body: string;
  where: string;
}

/** Any system's line ends, in any mix. */
export function splitLines(text: string): string[] {
  return text.split(/\r\n?|\n/);
}

/** `readHeader` gives a line's header and the rest of the line. Lines before the first header go to `skipped`. */
export function entriesOf<Header>(
  lines: readonly string[],
  readHeader: (line: string) => [header: Header, rest: string] | undefined,
  skipped: Skipped[],
): Entry<Header>[] {
  const entries: Entry<Header>[] = [];
  for (const [index, line] of lines.entries()) {
    const found = readHeader(line);
    const last = entries.at(-1);
    if (found) entries.push({ header: found[0], body: found[1], where: `line ${index + 1}` });
    else if (last) last.body += `\n${line}`;
    else if (line.trim()) skipped.push({ reason: "unreadable", where: `line ${index + 1}`, text: line });
  }
  return entries;
}

/** A name for a chat whose file gives it none. */
export function nameFromSenders(messages: readonly { from: string }[]): string {
  const senders = [...new Set(messages.flatMap(({ from }) => from || []))].sort();
  const more = senders.length > 3 ? ` and ${senders.length - 3} more` : "";
  return senders.slice(0, 3).join(", ") + more || "Untitled chat";
}

/** A chat between two is named after the other person. Empty if only they wrote, and undefined for a group. */
export function ownerOfChat(title: string | undefined, people: readonly string[]): string | undefined {
  if (!title || people.length > 2 || !people.includes(title)) return undefined;
  return people.find((person) => person !== title) ?? "";
}
