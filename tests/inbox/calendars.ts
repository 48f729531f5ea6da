import ICAL from "ical.js";

/** Reads an `.ics` file with a parser that shares no code with the writer. */
export function eventsIn(file: string) {
  return new ICAL.Component(ICAL.parse(file)).getAllSubcomponents("vevent").map((component) => {
    const { uid, sequence, summary, location, description, startDate, endDate } = new ICAL.Event(component);
    return {
      uid,
      sequence,
      title: summary,
      where: location,
      notes: description,
      start: `${startDate}`,
      end: `${endDate}`,
    };
  });
}
