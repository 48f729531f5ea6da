import fc from "fast-check";
import ICAL from "ical.js";
import { expect, test } from "vitest";
import { calendarFile } from "../../www/src/inbox/handoff/calendar.ts";
import { contactFile } from "../../www/src/inbox/handoff/contact-card.ts";
import { callLink, mapLink } from "../../www/src/inbox/handoff/links.ts";
import type { CalendarEvent } from "../../www/src/inbox/store/model.ts";
import { nextOccurrence } from "../../www/src/inbox/store/repeats.ts";
import { addDays } from "../../www/src/inbox/time.ts";
import { eventsIn } from "./calendars.ts";

const found = {
  title: "Lunch",
  date: "2027-03-12",
  time: "13:00",
  until: "",
  where: "",
  notes: "",
  timeZone: "UTC",
  lastDate: "",
  repeat: "",
};
const fileOf = (edits: Partial<CalendarEvent>) =>
  calendarFile([{ uid: "a@whowhen", sequence: 0, thread: "", messages: [], who: [], found, edits }]);
const anyText = fc
  .array(fc.constantFrom(...'a ,;:"\\n각😀\n', "\nEND:VEVENT\n", "\nEND:VCARD\n"), { maxLength: 200, size: "max" })
  .map((pieces) => `x${pieces.join("")}x`);

function expectWellFolded(file: string) {
  expect(file.endsWith("\r\n")).toBe(true);
  for (const line of file.split("\r\n")) {
    expect(line).not.toMatch(/[\r\n]|\p{Surrogate}/u);
    expect(Buffer.byteLength(line)).toBeLessThanOrEqual(75);
  }
}

test.each([
  ["the day before summer time", "2027-03-27", "13:00", "", "2027-03-27T12:00:00Z", "2027-03-27T13:00:00Z"],
  ["its first day", "2027-03-28", "13:00", "", "2027-03-28T11:00:00Z", "2027-03-28T12:00:00Z"],
  ["a night across the change", "2027-03-27", "22:00", "04:00", "2027-03-27T21:00:00Z", "2027-03-28T02:00:00Z"],
  ["the hour that is skipped", "2027-03-28", "02:30", "", "2027-03-28T01:30:00Z", "2027-03-28T02:30:00Z"],
  ["the hour that comes twice", "2027-10-31", "02:30", "", "2027-10-31T00:30:00Z", "2027-10-31T01:30:00Z"],
  ["a whole day", "2027-12-31", "", "", "2027-12-31", "2028-01-01"],
])("an event in Stockholm is right on %s", (_, date, time, until, start, end) => {
  expect(eventsIn(fileOf({ date, time, until, timeZone: "Europe/Stockholm" }))).toMatchObject([{ start, end }]);
});

test.each(["Pacific/Honolulu", "Pacific/Auckland"])("an all-day event keeps its day on a device in %s", (zone) => {
  process.env.TZ = zone;
  expect(eventsIn(fileOf({ time: "" }))).toMatchObject([{ start: "2027-03-12", end: "2027-03-13" }]);
});

test.each([
  ["Europe/Stockholm", "19:00", ["2027-03-26T18:00", "2027-04-02T17:00"]],
  // In UTC this is on Saturdays.
  ["America/Los_Angeles", "19:00", ["2027-03-27T02:00", "2027-04-03T02:00"]],
  ["Asia/Calcutta", "05:00", ["2027-03-25T23:30", "2027-04-01T23:30"]],
])("a habit in %s keeps its weekday and its hour through summer time", (timeZone, time, instants) => {
  process.env.TZ = "Asia/Seoul";
  const file = fileOf({ date: "2027-03-26", time, timeZone, repeat: "FREQ=WEEKLY;BYDAY=FR" });
  expect(file).toContain("\r\nRRULE:FREQ=WEEKLY;BYDAY=FR\r\n");
  expectWellFolded(file);
  const starts = new ICAL.Event(new ICAL.Component(ICAL.parse(file)).getFirstSubcomponent("vevent")).iterator();
  expect(instants.map(() => starts.next().toJSDate().toISOString().slice(0, 16))).toEqual(instants);
});

test("a habit's next day is the one that a calendar would give", () => {
  const rule = fc.constantFrom(
    "FREQ=DAILY;INTERVAL=3",
    "FREQ=WEEKLY",
    "FREQ=WEEKLY;INTERVAL=2;BYDAY=MO,FR",
    "FREQ=MONTHLY",
    "FREQ=MONTHLY;BYDAY=2FR",
    "FREQ=MONTHLY;BYDAY=-1SU",
    "FREQ=MONTHLY;INTERVAL=3;BYMONTHDAY=12,-1",
    "FREQ=YEARLY",
  );
  const property = fc.property(rule, fc.integer({ min: 1, max: 800 }), (repeat, days) => {
    const today = addDays(found.date, days);
    const starts = ICAL.Recur.fromString(repeat).iterator(ICAL.Time.fromDateString(found.date));
    let next = "";
    while (next < today) next = String(starts.next());
    expect(nextOccurrence(repeat, found.date, today)).toBe(next);
  });
  fc.assert(property, { seed: 1 });
});

test("a plan of several days ends on its last", () => {
  const lastDate = "2027-03-14";
  expect(eventsIn(fileOf({ time: "", lastDate }))).toMatchObject([{ start: "2027-03-12", end: "2027-03-15" }]);
  expect(eventsIn(fileOf({ until: "10:00", lastDate }))).toMatchObject([{ end: "2027-03-14T10:00:00Z" }]);
});

test("any text stays text in an event", () => {
  const property = fc.property(anyText, (text) => {
    const file = fileOf({ title: text, where: text, notes: text });
    expectWellFolded(file);
    expect(eventsIn(file)).toMatchObject([{ title: text, where: text, notes: text }]);
  });
  fc.assert(property, { seed: 1 });
});

test("any text stays text in a contact", () => {
  // The parser undoes the escape of a semicolon only in a value with parts, which the next test reads.
  const names = anyText.map((text) => text.replaceAll(";", ""));
  const property = fc.property(names, (name) => {
    const file = contactFile({ name, phone: "+46 70-174 06 05", email: "asa@example.org" });
    expectWellFolded(file);
    const card = new ICAL.Component(ICAL.parse(file));
    const values = ["fn", "tel", "email"].map((field) => card.getFirstPropertyValue(field));
    expect(values).toEqual([name, "+46701740605", "asa@example.org"]);
  });
  fc.assert(property, { seed: 1 });
});

test("a semicolon does not start another part of a name", () => {
  const card = new ICAL.Component(ICAL.parse(contactFile({ name: "A;B Lind", phone: "", email: "" })));
  expect(card.getFirstPropertyValue("n")).toEqual(["Lind", "A;B", "", "", ""]);
});

test("every kind of line break is escaped, and control characters are dropped", () => {
  expect(eventsIn(fileOf({ title: "a\rEND:VEVENT\u2028b\0\ud83d" }))).toMatchObject([{ title: "a\nEND:VEVENT\nb" }]);
});

test("links hold only the number or the place", () => {
  expect(callLink("+44 (20) 7946-0958;*#")).toBe("tel:+442079460958");
  expect(callLink("*143#")).toBe("tel:*143%23");
  expect(new URL(mapLink("B&Q #2")).searchParams.get("query")).toBe("B&Q #2");
});
