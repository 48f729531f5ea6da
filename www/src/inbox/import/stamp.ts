/** Reads the date and time that exports and spreadsheets put beside a message. */
import { remembered } from "../store/collections.ts";
import { DAY_MS } from "../time.ts";

export type DayOrder = "dmy" | "mdy" | "ymd";

export interface Stamp {
  /** The date as it was written. */
  written: string;
  /** Its three numbers, in the order of writing. */
  fields: readonly [number, number, number];
  /** The orders that its spelling allows. */
  orders: readonly DayOrder[];
  /** Since midnight. */
  seconds: number;
  /** Minutes ahead of UTC, if the stamp says. Otherwise it is a local time. */
  offset: number | undefined;
  /** Where no year was written, the last day that it can be, as UTC milliseconds. */
  latest?: number;
}

const MONTHS = new Map<string, number>([["sept", 9]]);
for (const locale of ["en", "sv", "fil"]) {
  for (const month of ["long", "short"] as const) {
    const format = new Intl.DateTimeFormat(locale, { month, timeZone: "UTC" });
    for (let index = 0; index < 12; index++) {
      MONTHS.set(format.format(Date.UTC(2000, index)).toLowerCase().replace(".", ""), index + 1);
    }
  }
}

const MORNING = String.raw`a\.?\s?m\.?|fm|오전|새벽|아침|पूर्वाह्न|सुबह|ng umaga|in the morning`;
const EVENING = String.raw`p\.?\s?m\.?|em|오후|낮|저녁|अपराह्न|दोपहर|शाम|ng (?:tanghali|hapon)|in the (?:afternoon|evening)`;
const NIGHT = "밤|रात|ng gabi|at night";
const HALF = `${MORNING}|${EVENING}|${NIGHT}`;
const MONTH = String.raw`(?:${[...MONTHS.keys()].join("|")})\.?`;
const WEEKDAY = String.raw`\p{L}{2,9}\.?,?\s(?:den\s)?`;
const DAY = String.raw`\d{1,2}(?:st|nd|rd|th|\.)?`;
const YEAR = String.raw`(?:\d{4}|\d{2})`;

/** The sources of regular expressions, for the `iu` flags and without groups. */
export const DATE = `(?:${[
  String.raw`\d{1,4}[./-]\s?\d{1,2}[./-]\s?\d{1,4}\.?`,
  String.raw`\d{4}년\s?\d{1,2}월\s?\d{1,2}일`,
  String.raw`(?:${WEEKDAY})?(?:${MONTH}\s${DAY},?\s${YEAR}|${DAY}[\s/-]?${MONTH},?[\s/-]?${YEAR})`,
].join("|")})(?:\\s?\\(?[월화수목금토일](?:요일|\\)))?`;
export const DAY_AND_MONTH = String.raw`(?:\d{1,2}[./-]\s?\d{1,2}\.?|${DAY}\s${MONTH}|${MONTH}\s${DAY})`;
export const CLOCK = String.raw`(?:(?:${HALF})\s?)?\d{1,2}[:.]\d{2}(?:[:.]\d{2}(?:[.,]\d+)?)?(?:\s?(?:${HALF}))?`;
const BETWEEN = String.raw`(?:T|,?\s+(?:(?:at|kl\.?|klo|nang|à|um)\s+)?)`;
export const DATE_TIME = `${DATE}${BETWEEN}${CLOCK}`;

const ZONE = String.raw`Z|UTC|GMT|(?:UTC|GMT)?[+-]\d{2}(?::?\d{2})?`;
const STAMP = new RegExp(String.raw`^(${DATE})(?:${BETWEEN}(${CLOCK})\s?(${ZONE})?)?$`, "iu");
const MONTH_WORD = new RegExp(String.raw`(?:^|\P{L})(${MONTH})(?!\p{L})`, "giu");
const IS_MORNING = new RegExp(MORNING, "iu");
const IS_EVENING = new RegExp(EVENING, "iu");
const IS_NIGHT = new RegExp(NIGHT, "iu");

/** Undefined if `text` is not a date, with or without a time. */
export function parseStamp(text: string): Stamp | undefined {
  const [, written, clock = "0:00", zone] = STAMP.exec(text.trim()) ?? [];
  if (written === undefined) return undefined;
  const seconds = parseClock(clock);
  if (seconds === undefined) return undefined;
  const date = (startsWithHalf(clock) ? beforeHalf : beforeDigits)(written);
  const offset = zone === undefined ? undefined : parseZone(zone);
  return { written: date.written, fields: date.fields, orders: date.orders, seconds, offset };
}

// A day's messages follow each other, and share what is read of its date.
const beforeDigits = remembered((written: string) => ({ written, ...parseDate(written, false) }));
const beforeHalf = remembered((written: string) => ({ written, ...parseDate(written, true) }));

function startsWithHalf(clock: string): boolean {
  return /^[a-z가-힣]/i.test(clock);
}

/** Of a text that matches `DAY_AND_MONTH`, and was written by `day`. */
export function parseYearless(written: string, clock: string, day: string): Stamp | undefined {
  const seconds = parseClock(clock);
  if (seconds === undefined) return undefined;
  // A day's grace, for a phone in another time zone.
  const latest = Date.parse(day) + DAY_MS;
  const date = parseDate(`${written} ${new Date(latest).getUTCFullYear()}`, false);
  return { written, ...date, seconds, offset: undefined, latest };
}

/** Seconds since midnight, of a text that matches `CLOCK`. */
export function parseClock(clock: string): number | undefined {
  const [hour = 0, minute = 0, second = 0] = numbersIn(clock);
  if (hour > 24 || minute > 59 || second > 59) return undefined;
  return (hourOfDay(hour, clock) * 60 + minute) * 60 + second;
}

function hourOfDay(hour: number, clock: string): number {
  if (hour > 12) return hour % 24;
  if (IS_EVENING.test(clock)) return (hour % 12) + 12;
  if (IS_MORNING.test(clock)) return hour % 12;
  if (IS_NIGHT.test(clock)) return (hour % 12) + (hour % 12 >= 6 ? 12 : 0);
  return hour;
}

function parseDate(written: string, isBeforeHalf: boolean): Pick<Stamp, "fields" | "orders"> {
  const [first = 0, second = 0, third] = numbersIn(written);
  if (third === undefined) {
    // The last such word, because a weekday can look like a month: "Mar" is also Tuesday in Filipino.
    const word = [...written.matchAll(MONTH_WORD)].at(-1)?.[1] ?? "";
    return { fields: [first, MONTHS.get(word.toLowerCase().replace(".", "")) ?? 0, second], orders: ["dmy"] };
  }
  const fields = [first, second, third] as const;
  // Only Korean puts the half of the day before the clock and a date without a month's name before that.
  if (/^\d{3}/.test(written) || (isBeforeHalf && third < 100)) return { fields, orders: ["ymd"] };
  const mayStartWithYear = /^\d\d(?:-\d\d-\d\d|\. \d\d?\. \d\d?\.?)$/.test(written);
  return { fields, orders: mayStartWithYear ? ["dmy", "mdy", "ymd"] : ["dmy", "mdy"] };
}

function parseZone(zone: string): number {
  const [, sign, hours = "0", minutes = "0"] = /([+-])(\d\d):?(\d\d)?/.exec(zone) ?? [];
  return (sign === "-" ? -1 : 1) * (Number(hours) * 60 + Number(minutes));
}

function numbersIn(text: string): number[] {
  return text.match(/\d+/g)?.map(Number) ?? [];
}

/** The stamp's day as UTC milliseconds, or undefined if there is no such day. `order` counts only in case of doubt. */
export function dayOf({ fields: [a, b, c], orders, latest = Infinity }: Stamp, order: DayOrder): number | undefined {
  const used = orders.includes(order) ? order : orders[0];
  const [year, month, day] = used === "ymd" ? [a, b, c] : used === "dmy" ? [c, b, a] : [c, a, b];
  const named = year < 100 ? year + 2000 : year;
  const fullYear = Date.UTC(named, month - 1, day) > latest ? named - 1 : named;
  if (fullYear < 1970 || month < 1 || month > 12 || day < 1) return undefined;
  const time = Date.UTC(fullYear, month - 1, day);
  return time < Date.UTC(fullYear, month) ? time : undefined;
}
