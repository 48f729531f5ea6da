/** When a habit next falls. It knows the parts of RFC 5545 that the engine writes: INTERVAL, BYDAY and BYMONTHDAY. */
import { addDays, DAY_MS } from "../time.ts";

const WEEKDAYS = ["SU", "MO", "TU", "WE", "TH", "FR", "SA"];
/** Far enough for every other year. */
const MOST_DAYS_AHEAD = 750;

/** The first day from `today` on of a rule that starts on `first`. */
export function nextOccurrence(rule: string, first: string, today: string): string | undefined {
  if (first >= today) return first;
  const parts: Record<string, string | undefined> = Object.fromEntries(rule.split(";").map((part) => part.split("=")));
  const start = new Date(first);
  for (let ahead = 0; ahead < MOST_DAYS_AHEAD; ahead++) {
    if (fallsOn(parts, start, new Date(Date.parse(today) + ahead * DAY_MS))) return addDays(today, ahead);
  }
  return undefined;
}

function fallsOn(
  { FREQ = "", INTERVAL = "1", BYDAY, BYMONTHDAY }: Record<string, string | undefined>,
  start: Date,
  day: Date,
): boolean {
  const period = PERIODS[FREQ];
  if (!period) return true;
  if ((period(day) - period(start)) % Number(INTERVAL) !== 0) return false;
  if (FREQ === "YEARLY" && day.getUTCMonth() !== start.getUTCMonth()) return false;

  const fromStart = day.getUTCDate();
  const fromEnd = fromStart - new Date(Date.UTC(day.getUTCFullYear(), day.getUTCMonth() + 1, 0)).getUTCDate() - 1;
  const weekday = WEEKDAYS[day.getUTCDay()];
  const names = ["", Math.ceil(fromStart / 7), Math.floor(fromEnd / 7)].map((place) => `${place}${weekday}`);
  if (BYDAY) return BYDAY.split(",").some((name) => names.includes(name));
  if (BYMONTHDAY) return BYMONTHDAY.split(",").some((place) => [fromStart, fromEnd].includes(Number(place)));
  if (FREQ === "WEEKLY") return day.getUTCDay() === start.getUTCDay();
  return FREQ === "DAILY" || fromStart === start.getUTCDate();
}

/** Each counts its periods since some fixed day. Weeks start on Monday, and 1970 started on a Thursday. */
const PERIODS: Record<string, ((day: Date) => number) | undefined> = {
  DAILY: (day) => day.getTime() / DAY_MS,
  WEEKLY: (day) => Math.floor((day.getTime() / DAY_MS + 3) / 7),
  MONTHLY: (day) => day.getUTCFullYear() * 12 + day.getUTCMonth(),
  YEARLY: (day) => day.getUTCFullYear(),
};
