/** Writes messages as each app exports them, for round trips and benchmarks. Times are in UTC. */
import { strToU8, zipSync } from "fflate";
import Papa from "papaparse";

export interface Sent {
  at: Date;
  from: string;
  text: string;
}

const two = (number: number) => String(number).padStart(2, "0");
const clock = (at: Date) => at.toISOString().slice(11, 16);
const british = (at: Date) => `${two(at.getUTCDate())}/${two(at.getUTCMonth() + 1)}/${at.getUTCFullYear()}`;
const korean = (at: Date) =>
  `${at.getUTCFullYear()}년 ${at.getUTCMonth() + 1}월 ${at.getUTCDate()}일 ` +
  `${at.getUTCHours() < 12 ? "오전" : "오후"} ${at.getUTCHours() % 12 || 12}:${two(at.getUTCMinutes())}`;
/** Unit by unit, as the app does, so that an emoji becomes two references. */
const attribute = (text: string) => text.replace(/[&<"\n\t\ud800-\udfff]/g, (unit) => `&#${unit.charCodeAt(0)};`);
const latin1 = (text: string) => Buffer.from(text).toString("latin1");
const lines = (messages: Sent[], line: (message: Sent) => string) => messages.map(line).join("\n");

export function smsElement({ at, from, text }: Sent): string {
  const name = attribute(from);
  return `<sms protocol="0" address="${name}" date="${+at}" type="1" body="${attribute(text)}" contact_name="${name}" />`;
}

export const CHAT_EXPORTS = {
  "SMS Backup & Restore": (messages) => new File([`<smses>\n${lines(messages, smsElement)}\n</smses>`], "sms.xml"),
  WhatsApp: (messages) =>
    new File([lines(messages, ({ at, from, text }) => `${british(at)}, ${clock(at)} - ${from}: ${text}`)], "chat.txt"),
  "WhatsApp, zipped": (messages) => {
    const chat = lines(messages, ({ at, from, text }) => `[${british(at)}, ${clock(at)}:00] ${from}: ${text}`);
    return new File([zipSync({ "_chat.txt": strToU8(chat) })], "chat.zip");
  },
  KakaoTalk: (messages) =>
    new File([lines(messages, ({ at, from, text }) => `${korean(at)}, ${from} : ${text}`)], "talk.txt"),
  Telegram: (messages) => {
    const rows = messages.map(({ at, from, text }, id) => ({ id, date_unixtime: String(+at / 1000), from, text }));
    return new File([JSON.stringify({ name: "Club", type: "private_group", id: 1, messages: rows })], "result.json");
  },
  Messenger: (messages) => {
    const rows = messages
      .map(({ at, from, text }) => ({ sender_name: latin1(from), timestamp_ms: +at, content: latin1(text) }))
      .reverse();
    return new File([JSON.stringify({ participants: [], title: "Club", messages: rows })], "message_1.json");
  },
  CSV: (messages) =>
    new File([Papa.unparse(messages.map(({ at, from, text }) => ({ date: at, sender: from, text })))], "chat.csv"),
} satisfies Record<string, (messages: Sent[]) => File>;
