/** `result.json` from Telegram Desktop, of one chat or of a whole account. */
import { sentAt, sentOn } from "./dating.ts";
import { asArray, asObject, asText, type JsonObject } from "./json.ts";
import { parseStamp } from "./stamp.ts";
import type { Chat, ChatMessage, Reader, Skipped } from "./types.ts";

export function isTelegram(json: JsonObject): boolean {
  return (
    Array.isArray(asObject(json.chats).list) ||
    (Array.isArray(json.messages) && !("participants" in json) && "type" in json)
  );
}

export function readTelegram(json: JsonObject): Reader {
  const exported = json.messages ? [json] : [json.chats, json.left_chats].flatMap((all) => asArray(asObject(all).list));
  const owner = asText(asObject(json.personal_information).user_id);
  const skipped: Skipped[] = [];
  const chats = exported.map((chat) => readChat(asObject(chat), owner, skipped));
  return () => ({ source: "telegram", chats, skipped });
}

function readChat(chat: JsonObject, owner: string, skipped: Skipped[]): Chat {
  const id = asText(chat.id);
  const name = asText(chat.name) || (chat.type === "saved_messages" ? "Saved messages" : "Deleted account");
  const isMine = (sender: string): boolean | undefined => {
    if (chat.type === "saved_messages") return true;
    if (owner) return sender === owner;
    // A chat between two has the other person's id.
    return chat.type === "personal_chat" && id && sender ? sender !== id : undefined;
  };

  const messages: ChatMessage[] = [];
  for (const row of asArray(chat.messages).map(asObject)) {
    const from = asText(row.from ?? row.actor) || "Deleted account";
    const mine = isMine(asText(row.from_id ?? row.actor_id).replace(/^user/, ""));
    const missedCall = row.action === "phone_call" && row.discard_reason === "missed";
    const text = missedCall ? "Missed call" : textOf(row.text).trim();
    const sent = sentOf(row);
    const where = `${name}, message ${asText(row.id)}`;
    if (row.type === "service" && !missedCall) skipped.push({ reason: "notice", where, text: asText(row.action) });
    else if (!text) skipped.push({ reason: "media", where, text: asText(row.file ?? row.photo) });
    else if (!sent) skipped.push({ reason: "date", where, text });
    else messages.push({ ...sent, from, text, mine, missedCall });
  }
  return { key: id || undefined, name, messages };
}

/** Text with links or formatting is an array of strings and objects. */
function textOf(text: unknown): string {
  return Array.isArray(text) ? text.map((part) => asText(part) || asText(asObject(part).text)).join("") : asText(text);
}

/** `date` has no zone and runs backwards when summer time ends, so it serves only where the other is missing. */
function sentOf(row: JsonObject): ReturnType<typeof sentAt> {
  if (row.date_unixtime) return sentAt(row.date_unixtime);
  const stamp = parseStamp(asText(row.date));
  return stamp && sentOn(stamp);
}
