/** The inbox's own things in plain words. */
import { formatClock, formatDay, formatRepeat, formatSpan } from "../ui/index.ts";
import type { Source } from "./import/types.ts";
import type { Schedule } from "./store/model.ts";
import { type ScheduleField, WHEN } from "./store/plans.ts";
import type { Change, News } from "./store/shelves.ts";
import { addDays, today } from "./time.ts";

export const SOURCE_NAMES: Record<Source, string> = {
  sms: "SMS Backup & Restore",
  whatsapp: "WhatsApp",
  kakaotalk: "KakaoTalk",
  telegram: "Telegram",
  messenger: "Messenger",
  csv: "CSV table",
  pasted: "Message",
  vcard: "vCard phonebook",
  google: "CSV phonebook",
};

const CHANGES: Change[] = ["new", "moved", "called off", "no longer found", "to decide"];

export function nearDay(date: string): string | undefined {
  return ["Yesterday", "Today", "Tomorrow"].find((_, index) => date === addDays(today(), index - 1));
}

export function namedDay(date: string): string {
  return nearDay(date) ?? formatDay(date);
}

/** The time, the place or both, as `fields` ask. */
export function describeSchedule(schedule: Schedule, fields: readonly ScheduleField[], withDay = true): string {
  const { date, lastDate, time, until, repeat, where } = schedule;
  const when = [
    lastDate > date ? formatSpan(date, lastDate) : withDay && formatDay(date),
    time && [time, until].filter(Boolean).map(formatClock).join("–"),
    repeat && formatRepeat(repeat),
  ];
  const hasWhen = fields.some((field) => WHEN.includes(field));
  return [...(hasWhen ? when : []), fields.includes("where") && (where || "no place")].filter(Boolean).join(", ");
}

/** "Appointments: 2 new, 1 moved, 1 called off." Empty if nothing happened. */
export function describeNews(news: News): string {
  const counts = CHANGES.flatMap((change) => (news[change] ? `${news[change].toLocaleString("en")} ${change}` : []));
  return counts.length > 0 ? `Appointments: ${counts.join(", ")}.` : "";
}
