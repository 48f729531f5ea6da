/** What entities and moments come to, in plain words. */
import type { Moment } from "whowhen";
import { formatClock, formatDay, formatSpan, LOCALE } from "./dates.ts";

/** The parts of an entity that say what it comes to. */
export interface Valued {
  label: string;
  value?: string | undefined;
  until?: string | undefined;
  zone?: string | undefined;
  currency?: string | undefined;
  guessed?: boolean | undefined;
}

/** An entity's value as people say it: "1 hour 30 minutes" for `PT1H30M`. Nothing where it has no value. */
export function formatValue({ label, value, until, zone, currency, guessed }: Valued): string | undefined {
  if (!value) return undefined;
  const range = (format: (end: string) => string): string =>
    until ? `${format(value)} to ${format(until)}` : format(value);
  switch (label) {
    case "DATE":
      return until ? formatSpan(value, until) : formatDay(value);
    case "TIME":
      return range(formatClock) + (zone ? ` ${formatZone(zone)}` : "") + (guessed ? guessNote(value) : "");
    case "DURATION":
      return range(formatDuration);
    case "REPEAT":
      return formatRepeat(value);
    case "MONEY":
      return range((amount) => formatMoney(amount, currency));
    default:
      return value;
  }
}

/** A point or stretch of time: "Friday 12 March, 20:00 to 20:45". */
export function formatMoment({
  value,
  until,
  repeat,
  guessed,
}: Pick<Moment, "value" | "until" | "repeat" | "guessed">): string {
  const [day = "", time] = value.split("T");
  const [lastDay, endTime] = until?.split("T") ?? [];
  const point = (date?: string, clock?: string): string =>
    [date && formatDay(date), clock && formatClock(clock)].filter(Boolean).join(", ");
  const end = point(lastDay === day ? undefined : lastDay, endTime);
  const words = point(day, time) + (end && ` to ${end}`) + (guessed && time ? guessNote(time) : "");
  return repeat ? `${formatRepeat(repeat)}, from ${words}` : words;
}

/** What follows a time whose message did not say which half of the day it is in. */
function guessNote(time: string): string {
  return ` (${time < "12:00" ? "am" : "pm"} is a guess)`;
}

function formatZone(zone: string): string {
  if (/^[+-]/.test(zone)) return `UTC${zone}`;
  return zone.includes("/") ? `${zone.replace(/^.*\//, "").replaceAll("_", " ")} time` : zone;
}

function formatMoney(amount: string, currency: string | undefined): string {
  const isWhole = !amount.includes(".");
  // No digit of the amount is rounded away, and a whole one gets no ".00".
  const digits = { maximumFractionDigits: 20, ...(isWhole && { minimumFractionDigits: 0 }) };
  return Number(amount).toLocaleString(LOCALE, { ...digits, ...(currency && { style: "currency", currency }) });
}

const DATE_UNITS: Record<string, string> = { Y: "year", M: "month", W: "week", D: "day" };
const TIME_UNITS: Record<string, string> = { H: "hour", M: "minute", S: "second" };

function formatDuration(duration: string): string {
  const [date = "", time = ""] = duration.split("T");
  const parts = (text: string, units: Record<string, string>): string[] =>
    Array.from(text.matchAll(/([\d.]+)([A-Z])/g), ([, count, unit = ""]) =>
      Number(count).toLocaleString(LOCALE, { style: "unit", unit: units[unit], unitDisplay: "long" }),
    );
  return [...parts(date, DATE_UNITS), ...parts(time, TIME_UNITS)].join(" ");
}

const PERIODS: Record<string, string> = {
  MINUTELY: "minute",
  HOURLY: "hour",
  DAILY: "day",
  WEEKLY: "week",
  MONTHLY: "month",
  YEARLY: "year",
};
const WEEKDAYS = ["Monday", "Tuesday", "Wednesday", "Thursday", "Friday", "Saturday", "Sunday"];
const WORKING_WEEK = "MO,TU,WE,TH,FR";
const ORDINAL_ENDINGS: Record<string, string> = { one: "st", two: "nd", few: "rd", other: "th" };
const ordinals = new Intl.PluralRules("en", { type: "ordinal" });
const list = new Intl.ListFormat(LOCALE);

/** An RFC 5545 rule: "Every other Friday". One with a part that the engine does not write is shown as it is. */
export function formatRepeat(rule: string): string {
  const parts: Record<string, string> = Object.fromEntries(rule.split(";").map((part) => part.split("=")));
  const { FREQ = "", INTERVAL = "1", BYDAY, BYMONTHDAY, ...unknown } = parts;
  const period = PERIODS[FREQ];
  if (!period || Object.keys(unknown).length > 0) return rule;

  const every = { 1: "Every", 2: "Every other" }[INTERVAL];
  const weekdays = BYDAY === WORKING_WEEK ? "weekday" : BYDAY && list.format(BYDAY.split(",").map(formatWeekday));
  if (every && weekdays && period === "week") return `${every} ${weekdays}`;
  const monthDays = BYMONTHDAY?.split(",").map((day) => (Number(day) < 0 ? `${ordinal(day)} day` : ordinal(day)));
  return [
    every ? `${every} ${period}` : `Every ${INTERVAL} ${period}s`,
    weekdays && `on ${BYDAY === WORKING_WEEK ? "weekdays" : weekdays}`,
    monthDays && `on the ${list.format(monthDays)}`,
  ]
    .filter(Boolean)
    .join(" ");
}

/** `FR` is "Friday", and `-1FR` "the last Friday". */
function formatWeekday(day: string): string {
  const name = WEEKDAYS.find((weekday) => weekday.toUpperCase().startsWith(day.slice(-2))) ?? day;
  return day.length > 2 ? `the ${ordinal(day.slice(0, -2))} ${name}` : name;
}

/** A negative place counts from the end. */
function ordinal(place: string): string {
  const count = Math.abs(Number(place));
  const nth = `${count}${ORDINAL_ENDINGS[ordinals.select(count)]}`;
  if (Number(place) > 0) return nth;
  return count === 1 ? "last" : `${nth} last`;
}
