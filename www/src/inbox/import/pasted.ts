/** Text that was pasted or shared: an export of any kind, or else a single message. */
import { recognise } from "./recognise.ts";
import { readSmsBackup } from "./sms-backup.ts";
import type { Reader } from "./types.ts";

export interface Pasted {
  text: string;
  from: string;
  /** A local time, `YYYY-MM-DDTHH:MM`. */
  time: string;
}

export async function readPasted({ text, from, time }: Pasted): Promise<Reader> {
  const day = time.slice(0, 10);
  const isSmsBackup = /^\s*<(?:\?xml|smses)/.test(text) && text.includes("<smses");
  const exported = isSmsBackup ? await readSmsBackup([text]) : recognise(text, { name: "", day });
  const reading = exported?.({});
  // A line such as "14/03/2027 15:05 - Dentist" looks like the start of a chat, but no message comes of it.
  if (exported && (reading?.contacts || reading?.chats.some(({ messages }) => messages.length > 0))) return exported;
  // The same words on the same day are the same message. Without a sender, a message is a thread of its own.
  const message = { time: `${time}:00`, moment: Date.parse(day), from, text: text.trim(), mine: false };
  const chat = {
    key: from.toLowerCase() || `${day} ${message.text.slice(0, 200)}`,
    name: from || "Pasted",
    messages: [message],
  };
  return () => ({ source: "pasted", chats: [chat], skipped: [] });
}
