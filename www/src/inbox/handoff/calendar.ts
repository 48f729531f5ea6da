import ical, { type ICalEventData, ICalEventStatus } from "ical-generator";
import { tzlib_get_ical_block } from "timezones-ical-library";
import type { CalendarEvent, Plan } from "../store/model.ts";
import { eventOf } from "../store/plans.ts";
import { addDays, deviceTimeZone, instantIn } from "../time.ts";
import { printable } from "./text.ts";

const DEFAULT_LENGTH_MS = 3_600_000;

/** An `.ics` file. A plan that is withdrawn is written as cancelled, so that a calendar which has it takes it out. */
export function calendarFile(plans: readonly Plan[]): string {
  const calendar = ical({
    prodId: { company: "whowhen", product: "Inbox", language: "EN" },
    timezone: { name: null, generator: zoneRules },
  });
  for (const plan of plans) {
    const event = eventOf(plan);
    calendar.createEvent({
      id: plan.uid,
      sequence: plan.sequence,
      status: plan.withdrawn ? ICalEventStatus.CANCELLED : ICalEventStatus.CONFIRMED,
      summary: printable(event.title),
      location: printable(event.where) || null,
      description: printable(event.notes) || null,
      repeating: event.repeat || null,
      ...periodOf(event),
    });
  }
  // The library leaves out the last line's end.
  return `${calendar}\r\n`;
}

/** Times are in UTC, which every calendar reads alike. A habit is in its own zone, or summer time would shift it. */
function periodOf(event: CalendarEvent): Pick<ICalEventData, "start" | "end" | "allDay" | "timezone"> {
  const { date, time, until, repeat, timeZone } = event;
  const lastDate = event.lastDate > date ? event.lastDate : undefined;
  if (!time) return { allDay: true, start: new Date(date), end: new Date(addDays(lastDate ?? date, 1)) };
  const zone = timeZone || deviceTimeZone();
  const isZoned = repeat !== "" && zoneRules(zone) !== null;
  // With a zone, the library writes what the device's clock shows for a date.
  const at = (day: string, clock: string): Date =>
    isZoned ? new Date(`${day}T${clock}`) : instantIn(zone, day, clock);
  const start = at(date, time);
  const end = (lastDate || until) && at(lastDate ?? (until < time ? addDays(date, 1) : date), until || time);
  return {
    start,
    end: end && end > start ? end : new Date(start.getTime() + DEFAULT_LENGTH_MS),
    timezone: isZoned ? zone : null,
  };
}

/** A VTIMEZONE. The library gives zones with the same rules one name, which is put back to the user's. */
function zoneRules(zone: string): string | null {
  const [block] = tzlib_get_ical_block(zone);
  return block ? block.replace(/^(TZID|X-LIC-LOCATION):.*$/gm, `$1:${zone}`) : null;
}
