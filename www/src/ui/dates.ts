/** Dates and times for the screen, which is in English but follows the user's kind of English. */

export const LOCALE = navigator.languages.find((tag) => /^en(?:-[A-Z]{2})?$/.test(tag)) ?? "en-GB";

const formatter = (options: Intl.DateTimeFormatOptions): Intl.DateTimeFormat =>
  new Intl.DateTimeFormat(LOCALE, { ...options, timeZone: "UTC" });
const dayThisYear = formatter({ weekday: "long", day: "numeric", month: "long" });
const dayWithYear = formatter({ weekday: "long", day: "numeric", month: "long", year: "numeric" });
const longDate = formatter({ dateStyle: "long" });
const clock = formatter({ timeStyle: "short" });

/** With its weekday, and with its year unless that is this one. */
export function formatDay(date: string): string {
  return (date.startsWith(String(new Date().getFullYear())) ? dayThisYear : dayWithYear).format(new Date(date));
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
