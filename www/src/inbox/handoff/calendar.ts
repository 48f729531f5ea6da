import ical, { type ICalEventData } from "ical-generator";
import type { CalendarEvent, Plan } from "../store/model.ts";
import { eventOf } from "../store/plans.ts";
import { addDays, deviceTimeZone, instantIn } from "../time.ts";
import { printable } from "./text.ts";

const DEFAULT_LENGTH_MS = 3_600_000;

/** An `.ics` file. Times are in UTC, which every calendar reads alike and which needs no table of time zones. */
export function calendarFile(plans: readonly Plan[]): string {
  const calendar = ical({ prodId: { company: "whowhen", product: "Inbox", language: "EN" } });
  for (const plan of plans) {
    const event = eventOf(plan);
    calendar.createEvent({
      id: plan.uid,
      sequence: plan.sequence,
      summary: printable(event.title),
      location: printable(event.where) || null,
      description: printable(event.notes) || null,
      ...periodOf(event),
    });
  }
  // The library leaves out the last line's end.
  return `${calendar}\r\n`;
}

function periodOf({ date, time, until, timeZone }: CalendarEvent): Pick<ICalEventData, "start" | "end" | "allDay"> {
  if (!time) return { allDay: true, start: new Date(date), end: new Date(addDays(date, 1)) };
  const zone = timeZone || deviceTimeZone();
  const start = instantIn(zone, date, time);
  const end = until && until !== time && instantIn(zone, until < time ? addDays(date, 1) : date, until);
  return { start, end: end && end > start ? end : new Date(start.getTime() + DEFAULT_LENGTH_MS) };
}
