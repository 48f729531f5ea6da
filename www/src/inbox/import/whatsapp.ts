/** WhatsApp's "Export chat": `DATE, TIME - Name: text` from Android, `[DATE, TIME] Name: text` from iOS. */
import { interner, remembered } from "../store/collections.ts";
import { dated, findDayOrder, orderToRead } from "./dating.ts";
import { type Entry, entriesOf, nameFromSenders, ownerOfChat } from "./lines.ts";
import { isMissedCall, placeholderIn } from "./placeholders.ts";
import {
  CLOCK,
  DATE,
  DATE_TIME,
  DAY_AND_MONTH,
  type DayOrder,
  parseStamp,
  parseYearless,
  type Stamp,
} from "./stamp.ts";
import type { Origin, Reader, Skipped, StampedMessage } from "./types.ts";

const MARKS = /[\u200e\u200f\u202a-\u202e\u2066-\u2069]/g;
const START = String.raw`^[\u200e\u200f\ufeff\s]*`;
const ANDROID = new RegExp(String.raw`${START}(?<stamp>${DATE_TIME})\s[-–]\s`, "iu");
const LAYOUTS = [
  ANDROID,
  ...[
    String.raw`\[(?<stamp>${DATE_TIME})\]\s`,
    // Messages that were copied, from WhatsApp Web and from a phone.
    String.raw`\[(?<clock>${CLOCK}), (?<stamp>${DATE})\]\s`,
    String.raw`\[(?<yearless>${DAY_AND_MONTH}),?\s(?<clock>${CLOCK})\]\s`,
    String.raw`\[(?<clock>${CLOCK}), (?<yearless>${DAY_AND_MONTH})\]\s`,
  ].map((source) => new RegExp(START + source, "iu")),
];

/** What Android writes for a call or a view-once picture, and for a live location. */
const NO_TEXT = /^(?:null|live location shared)$/;
const EDITED = /\s*<(?:This message was edited|[^<>]{0,30}(?:redigera[dt]s?|수정|편집|[Nn]a-edit)[^<>]{0,30})>$/;
/** A notice can hold a colon too, inside the quoted name of a group. */
const SENDER = /^([^\n"“”]{1,100}?|[^\n"“”:]*["“][^\n:]*?["”][^\n"“”:]*):(?:\s|$)/;
const TITLE = [
  /^WhatsApp[ -](?:Chat(?: with| -| kay| sa| kasama si)|chatt med) (.+)$/i,
  /^Chat sa WhatsApp (?:kay|sa|kasama si) (.+)$/i,
  /^(.+?) ?님?[과와]의 WhatsApp 대화$/,
  /^(.+) के साथ WhatsApp चैट$/,
];

/** The layout of `line`, if it is a header. */
export function whatsAppLayout(line: string): RegExp | undefined {
  return LAYOUTS.find((layout) => layout.test(line));
}

/** A header in any other layout than the file's is only text, as when someone quotes another chat. */
export function readWhatsApp(chat: string, layout: RegExp, { name: fileName, day }: Origin): Reader {
  const notMessages: Skipped[] = [];
  const stamped: StampedMessage[] = [];
  const stamps: Stamp[] = [];
  const intern = interner();
  for (const entry of entriesOf(chat, (line) => readHeader(line, layout, day), notMessages)) {
    if (entry.header) stamps.push(entry.header);
    const read = readEntry(entry, layout !== ANDROID);
    if ("stamp" in read) stamped.push(Object.assign(read, { from: intern(read.from) }));
    else notMessages.push(read);
  }
  const title = titleOf(fileName);
  const me = ownerOfChat(title, [...new Set(stamped.map(({ from }) => from))]);

  // Saying who the user is changes no date.
  const inOrder = remembered((order: DayOrder | undefined) => {
    const skipped = [...notMessages];
    return { messages: dated(stamped, order, skipped), skipped };
  });

  return (choices) => {
    const dayOrder = findDayOrder(stamps, { chosen: choices.dayOrder, chronological: true });
    const { messages, skipped } = inOrder(orderToRead(dayOrder));
    const name = title ?? nameFromSenders(messages.filter(({ from }) => from !== choices.me));
    return { source: "whatsapp", chats: [{ name, messages }], skipped, dayOrder, me };
  };
}

function readHeader(line: string, layout: RegExp, day: string): [Stamp | undefined, string] | undefined {
  const match = layout.exec(line);
  if (!match) return undefined;
  const { stamp = "", yearless, clock = "" } = match.groups ?? {};
  return [
    yearless ? parseYearless(yearless, clock, day) : parseStamp(`${stamp} ${clock}`),
    line.slice(match[0].length),
  ];
}

function readEntry(
  { header: stamp, body, line }: Entry<Stamp | undefined>,
  marksNotices: boolean,
): StampedMessage | Skipped {
  const where = `line ${line}`;
  if (!stamp) return { reason: "date", where, text: body };
  const [prefix, sender] = SENDER.exec(body) ?? [];
  if (prefix === undefined || sender === undefined) return { reason: "notice", where, text: body };
  const from = sender.replace(MARKS, "").replace(/^~\s/, "").trim();
  const raw = body.slice(prefix.length);
  const whole = raw.replace(MARKS, "").trim().replace(EDITED, "");
  if (isMissedCall(whole)) return { stamp, line, from, text: whole, missedCall: true };

  const text = withoutAttachment(whole);
  if (text === "") return { reason: placeholderIn(whole) ?? "media", where, text: body };
  // iOS gives its own notices a sender, and starts them with a left-to-right mark. A shared place has one too.
  const isMarked = marksNotices && raw.startsWith("\u200e") && text === whole && !/: https?:\/\/\S+$/.test(text);
  if (isMarked || NO_TEXT.test(text)) return { reason: "notice", where, text: body };
  return { stamp, line, from, text };
}

/** A caption follows the attachment's line on Android, and stands before its tag on iOS. */
function withoutAttachment(text: string): string {
  const [firstLine = ""] = text.split("\n", 1);
  if (placeholderIn(firstLine)) return text.slice(firstLine.length).trim();
  const tag = /(?:<[^<>]+>|\b\w+ omitted)$/.exec(text);
  return tag && placeholderIn(tag[0]) ? text.slice(0, tag.index).trim() : text;
}

function titleOf(fileName: string): string | undefined {
  const stem = fileName
    .normalize()
    .replace(MARKS, "")
    .replace(/(?: ?\(\d+\))?\.\w+$/, "");
  return TITLE.map((pattern) => pattern.exec(stem)?.[1]).find(Boolean);
}
