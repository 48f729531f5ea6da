/** The inbox keeps times as a clock on the wall shows them, `YYYY-MM-DDTHH:MM:SS`, so they sort as text. */

export const DAY_MS = 86_400_000;

/** The UTC fields of `milliseconds`. */
export function wallTime(milliseconds: number): string {
  return new Date(milliseconds).toISOString().slice(0, 19);
}

/** What the device's clock shows at `instant`. */
export function localTime(instant: Date): string {
  return wallTime(instant.getTime() - instant.getTimezoneOffset() * 60_000);
}

export function now(): string {
  return localTime(new Date());
}

export function today(): string {
  return now().slice(0, 10);
}

export function addDays(date: string, days: number): string {
  return wallTime(Date.parse(date) + days * DAY_MS).slice(0, 10);
}

export function deviceTimeZone(): string {
  return Intl.DateTimeFormat().resolvedOptions().timeZone;
}

/**
 * The instant at which clocks in `timeZone` show `date` and `clock`. As in RFC 5545, a time that happens twice
 * is its first occurrence, and one that summer time skips is read with the offset from before the change.
 */
export function instantIn(timeZone: string, date: string, clock: string): Date {
  const format = new Intl.DateTimeFormat("en", { timeZone, timeZoneName: "longOffset" });
  const offsetAt = (instant: number): number => {
    const [, sign, hours = 0, minutes = 0] = /GMT([+-])(\d\d):(\d\d)/.exec(format.format(instant)) ?? [];
    return (sign === "-" ? -1 : 1) * (Number(hours) * 60 + Number(minutes)) * 60_000;
  };
  const wall = Date.parse(`${date}T${clock}Z`);
  const before = offsetAt(wall - DAY_MS);
  const offset = [before, offsetAt(wall + DAY_MS)].find((candidate) => offsetAt(wall - candidate) === candidate);
  return new Date(wall - (offset ?? before));
}
