import { expect, test, vi } from "vitest";

vi.stubGlobal("navigator", { languages: ["sv-SE", "en-GB"] });
vi.setSystemTime("2027-03-10T09:00Z");
const { formatMoment, formatValue } = await import("./values.ts");

/** Releases of ICU differ in their kinds of space, and in the comma after a weekday. */
const plain = (words?: string) => words?.replace(/\s/g, " ").replace(/day, (?=\d)/g, "day ");

test.each([
  [{ label: "PER" }, undefined],
  [{ label: "TIME" }, undefined],
  [{ label: "DATE", value: "2027-03-12" }, "Friday 12 March"],
  [{ label: "DATE", value: "2028-01-01" }, "Saturday 1 January 2028"],
  [{ label: "DATE", value: "2027-03-27", until: "2027-04-02" }, "27 March – 2 April 2027"],
  [{ label: "TIME", value: "15:00", until: "17:30", zone: "America/New_York" }, "15:00 to 17:30 New York time"],
  [{ label: "TIME", value: "09:00", zone: "-05:00" }, "09:00 UTC-05:00"],
  [{ label: "TIME", value: "09:00", zone: "UTC" }, "09:00 UTC"],
  [{ label: "TIME", value: "19:00", guessed: true }, "19:00 (pm is a guess)"],
  [{ label: "DURATION", value: "PT1H30M" }, "1 hour 30 minutes"],
  [{ label: "DURATION", value: "P1M" }, "1 month"],
  [{ label: "DURATION", value: "P2D", until: "P2W" }, "2 days to 2 weeks"],
  [{ label: "REPEAT", value: "FREQ=DAILY" }, "Every day"],
  [{ label: "REPEAT", value: "FREQ=WEEKLY;INTERVAL=2;BYDAY=FR" }, "Every other Friday"],
  [{ label: "REPEAT", value: "FREQ=WEEKLY;INTERVAL=3;BYDAY=TU,TH" }, "Every 3 weeks on Tuesday and Thursday"],
  [{ label: "REPEAT", value: "FREQ=WEEKLY;BYDAY=MO,TU,WE,TH,FR" }, "Every weekday"],
  [{ label: "REPEAT", value: "FREQ=MONTHLY;BYDAY=-1FR" }, "Every month on the last Friday"],
  [{ label: "REPEAT", value: "FREQ=MONTHLY;BYMONTHDAY=1,22,-1" }, "Every month on the 1st, 22nd and last day"],
  [{ label: "REPEAT", value: "FREQ=DAILY;COUNT=3" }, "FREQ=DAILY;COUNT=3"],
  [{ label: "MONEY", value: "4.5", currency: "GBP" }, "£4.50"],
  [{ label: "MONEY", value: "30000", currency: "KRW" }, "₩30,000"],
  [{ label: "MONEY", value: "0.125", currency: "EUR" }, "€0.125"],
  [{ label: "MONEY", value: "20", until: "30", currency: "USD" }, "US$20 to US$30"],
  [{ label: "MONEY", value: "2450" }, "2,450"],
  [{ label: "CODE", value: "004219" }, "004219"],
  [{ label: "PHONE", value: "+442079460123" }, "+442079460123"],
])("%j reads as %s", (entity, words) => {
  expect(plain(formatValue(entity))).toBe(words);
});

test.each([
  [{ value: "2027-03-12" }, "Friday 12 March"],
  [{ value: "2027-03-12T20:00", until: "2027-03-12T20:45" }, "Friday 12 March, 20:00 to 20:45"],
  [{ value: "2027-03-12T22:00", until: "2027-03-13T02:00" }, "Friday 12 March, 22:00 to Saturday 13 March, 02:00"],
  [{ value: "2027-03-13", until: "2027-03-14" }, "Saturday 13 March to Sunday 14 March"],
  [
    { value: "2027-03-15T19:00", repeat: "FREQ=WEEKLY;BYDAY=MO", guessed: true },
    "Every Monday, from Monday 15 March, 19:00 (pm is a guess)",
  ],
])("the moment %j reads as %s", (moment, words) => {
  expect(plain(formatMoment(moment))).toBe(words);
});
