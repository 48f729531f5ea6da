/** Dates and times for the screen, which is in English but follows the user's kind of English. */
import { addDays, today } from "./time.ts";

const locale = navigator.languages.find((tag) => /^en(?:-[A-Z]{2})?$/.test(tag)) ?? "en-GB";
const formatter = (options: Intl.DateTimeFormatOptions): Intl.DateTimeFormat =>
  new Intl.DateTimeFormat(locale, { ...options, timeZone: "UTC" });
const dayThisYear = formatter({ weekday: "long", day: "numeric", month: "long" });
const dayWithYear = formatter({ weekday: "long", day: "numeric", month: "long", year: "numeric" });
const longDate = formatter({ dateStyle: "long" });
const clock = formatter({ timeStyle: "short" });

export function formatDay(date: string): string {
  return (date.startsWith(today().slice(0, 4)) ? dayThisYear : dayWithYear).format(new Date(date));
}

export function nearDay(date: string): string | undefined {
  return ["Yesterday", "Today", "Tomorrow"].find((_, index) => date === addDays(today(), index - 1));
}

export function formatDate(date: string): string {
  return longDate.format(new Date(date));
}

export function formatSpan(first: string, last: string): string {
  return longDate.formatRange(new Date(first), new Date(last));
}

/** Of `HH:MM`, or of a whole local time. */
export function formatClock(time: string): string {
  return clock.format(new Date(`1970-01-01T${time.replace(/^.*T/, "")}Z`));
}
