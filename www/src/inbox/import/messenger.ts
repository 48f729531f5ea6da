/** Meta's downloads: `message_N.json` of Messenger and Instagram, and that of end-to-end encrypted chats. */
import { sentAt } from "./dating.ts";
import { asArray, asObject, asText, type JsonObject } from "./json.ts";
import { nameFromSenders, ownerOfChat } from "./lines.ts";
import type { ChatMessage, Reader, Skipped } from "./types.ts";

const utf8 = new TextDecoder("utf-8", { fatal: true });
const NOTICE = new RegExp(
  `^(?:${[
    "sent an? (?:attachment|photo|video|voice message|sticker|GIF|link)",
    "shared an? (?:story|post|reel|profile)",
    "liked a message|reacted \\S+ to your message",
    "started an? (?:video chat|audio call)|(?:video chat|audio call) ended",
    "(?:joined|left) the (?:group|call|video chat)|changed the (?:group photo|theme.*)|named the group .+",
  ].join("|")})\\.?$`,
  "i",
);

export function isMessenger(json: JsonObject): boolean {
  return Array.isArray(json.participants) && Array.isArray(json.messages);
}

export function readMessenger(json: JsonObject): Reader {
  const skipped: Skipped[] = [];
  const messages: ChatMessage[] = [];
  for (const [index, row] of asArray(json.messages).map(asObject).entries()) {
    const from = repaired(row.sender_name ?? row.senderName) || "Facebook user";
    const missedCall = row.missed === true;
    const text = missedCall ? "Missed call" : repaired(row.content ?? row.text).trim();
    const sent = sentAt(row.timestamp_ms ?? row.timestamp);
    const where = `message ${index + 1}`;
    if (row.is_unsent || row.isUnsent) skipped.push({ reason: "deleted", where, text: from });
    else if (!missedCall && ("call_duration" in row || isNotice(text, from)))
      skipped.push({ reason: "notice", where, text });
    else if (!text) skipped.push({ reason: "media", where, text: from });
    else if (!sent) skipped.push({ reason: "date", where, text });
    else messages.push({ ...sent, from, text, missedCall });
  }
  // The older download has the newest message first.
  if (!("threadName" in json)) messages.reverse();

  const name = repaired(json.title) || repaired(json.threadName).replace(/_\d+$/, "") || nameFromSenders(messages);
  const people = asArray(json.participants).map((person) => repaired(asObject(person).name ?? person));
  const me = ownerOfChat(name, people);
  const key = asText(json.thread_path).split("/").at(-1) || undefined;
  return () => ({ source: "messenger", chats: [{ key, name, messages }], skipped, me });
}

/** The app tells what someone did as if they had written it, after their name, their first name or "You". */
function isNotice(text: string, from: string): boolean {
  const subject = [from, from.split(" ")[0], "You"].find((name) => text.startsWith(`${name} `));
  return NOTICE.test(subject ? text.slice(subject.length + 1) : text);
}

/** Facebook writes each byte of UTF-8 as a character of its own, so that "Åsa" comes out as "Ã\u0085sa". */
function repaired(value: unknown): string {
  const text = asText(value);
  if (!/[\u00c2-\u00f4][\u0080-\u00bf]/.test(text) || /[\u0100-\uffff]/.test(text)) return text;
  try {
    return utf8.decode(Uint8Array.from(text, (character) => character.charCodeAt(0)));
  } catch {
    return text;
  }
}
