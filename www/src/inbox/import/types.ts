import type { Contact } from "../store/model.ts";
import type { DayOrder, Stamp } from "./stamp.ts";

export type Source =
  "sms" | "whatsapp" | "kakaotalk" | "telegram" | "messenger" | "csv" | "pasted" | "vcard" | "google";

export interface ChatMessage {
  /** A local time, `YYYY-MM-DDTHH:MM:SS`. */
  time: string;
  /** The same for this message in every export, whatever the device's time zone is by then. */
  moment: number;
  from: string;
  text: string;
  /** Whether the owner of the export wrote it. Absent where the file does not say. */
  mine?: boolean | undefined;
  /** The sender's number. */
  phone?: string | undefined;
  missedCall?: boolean | undefined;
}

export interface Chat {
  /** Tells the chat from others of its source. Absent where the file has only a name, which others may have too. */
  key?: string | undefined;
  name: string;
  messages: ChatMessage[];
}

export type SkipReason = "notice" | "media" | "deleted" | "draft" | "empty" | "date" | "unreadable" | "nameless";

export interface Skipped {
  reason: SkipReason;
  /** Such as "line 12". */
  where: string;
  text: string;
}

export interface DayOrderFinding {
  /** Absent while neither the file nor the user has told. */
  order: DayOrder | undefined;
  /** The orders that fit the file, each with what it makes of `example`. */
  options: { order: DayOrder; date: string }[];
  example: string;
}

export type ColumnRole = "text" | "date" | "clock" | "sender" | "thread" | "phone" | "direction";

/** The index of the column that plays each role. */
export type Columns = Partial<Record<ColumnRole, number>>;

/** What the user has settled in the preview. */
export interface Choices {
  dayOrder?: DayOrder | undefined;
  columns?: Columns | undefined;
  /** The user's name in the file, or the empty string if they wrote nothing in it. */
  me?: string | undefined;
  /** A chat goes on from a stored one of its name, though they have no message in common. */
  continues?: boolean | undefined;
}

/** Where a text comes from. */
export interface Origin {
  /** Of the file. */
  name: string;
  /** When it was saved or copied, `YYYY-MM-DD`. A date without a year is the last such date up to then. */
  day: string;
}

/** What one file holds. */
export interface Reading {
  source: Source;
  chats: Chat[];
  contacts?: Contact[];
  skipped: Skipped[];
  /** The owner of the export, where the file hints at it. */
  me?: string | undefined;
  dayOrder?: DayOrderFinding | undefined;
  table?: { headers: string[]; columns: Columns };
}

/** A file that has been parsed, and can be read again cheaply whenever the user changes a choice. */
export type Reader = (choices: Choices) => Reading;

/** A message whose date is still as it was written. */
export interface StampedMessage extends Omit<ChatMessage, "time" | "moment"> {
  stamp: Stamp;
  line: number;
}

/** A fault in a file, worded for the person who chose it. */
export class ImportError extends Error {
  override name = "ImportError";
}
