import fc from "fast-check";
import { beforeAll, describe, expect, onTestFinished, test, vi } from "vitest";
import { type Extractor, languages, load } from "whowhen";

const SENT = { now: "2027-03-10T09:00", region: "GB" };
let ner: Extractor;
beforeAll(async () => {
  ner = await load("en");
});

test("a message gives its entities in order, with values", () => {
  const confidence = expect.toSatisfy((value: number) => value > 0.5 && value <= 1);
  expect(ner.extract("meet sara at nandos tmrw 6-8pm", SENT)).toStrictEqual([
    { start: 5, end: 9, text: "sara", label: "PER", confidence },
    { start: 13, end: 19, text: "nandos", label: "LOC", confidence },
    { start: 20, end: 24, text: "tmrw", label: "DATE", confidence, value: "2027-03-11" },
    { start: 25, end: 30, text: "6-8pm", label: "TIME", confidence, value: "18:00", until: "20:00" },
  ]);
});

test("now may be a Date, and is the present by default", () => {
  expect(ner.extract("see you tomorrow", { now: new Date(2027, 11, 31, 23, 59) })[0]?.value).toBe("2028-01-01");
  const today = () => new Date().toLocaleDateString("sv");
  const [before, found, after] = [today(), ner.extract("see you today")[0]?.value, today()];
  expect([before, after]).toContain(found);
});

test.each([
  "2027-03-10T20:00Z",
  "2027-03-10T15:00:00.000-05:00",
  Date.UTC(2027, 2, 10, 20),
  new Date("2027-03-10T20:00Z"),
])("the instant %s is on the day that the reader's zone gives it", (now) => {
  const today = (timeZone: string) => ner.extract("see you today", { now, timeZone })[0]?.value;
  expect(["Asia/Seoul", "Europe/London", "+05:30", "UTC"].map(today)).toEqual([
    "2027-03-11",
    "2027-03-10",
    "2027-03-11",
    "2027-03-10",
  ]);
});

test("labels choose what is returned, for their own call only", () => {
  const [text, labels] = ["meet sara tmrw 6pm", ["TIME"]];
  const all = ner.extract(text, SENT);
  expect(ner.extract(text, { ...SENT, labels })).toEqual(all.slice(2));
  labels.push("DATE");
  expect(ner.extract(text, { ...SENT, labels })).toEqual(all.slice(1));
  expect([ner.extract(text, { ...SENT, labels: [] }), ner.extract(text, SENT)]).toEqual([[], all]);
});

test("values bring their zone and their currency, and say when they are guessed", () => {
  const only = (text: string, label: string) => ner.extract(text, { ...SENT, labels: [label] })[0];
  expect(only("call at 3pm EST", "TIME")).toMatchObject({ value: "15:00", zone: expect.any(String) });
  expect(only("see you at 7", "TIME")).toMatchObject({ value: "19:00", guessed: true });
  expect(only("it was £4.50", "MONEY")).toMatchObject({ value: "4.5", currency: "GBP" });
});

test("moments are whole, and in the reader's zone", () => {
  expect(ner.moments("😀 friday 3pm EST for 45 min", { ...SENT, timeZone: "Europe/London" })).toStrictEqual([
    {
      start: 3,
      end: 28,
      text: "friday 3pm EST for 45 min",
      value: "2027-03-12T20:00",
      until: "2027-03-12T20:45",
      confidence: expect.any(Number),
    },
  ]);
});

test("a detected language does not decide a phone's country against the user's own", async () => {
  vi.stubEnv("LC_ALL", "en_GB.UTF-8");
  onTestFinished(() => void vi.unstubAllEnvs());
  const several = await load(languages);
  const phone = (text: string, region?: string) => several.extract(text, { region, labels: ["PHONE"] })[0]?.value;
  expect(several.explain("Sam 07700 900123").lang).toBe("en");
  expect(phone("mera naya number 07700 900123 hai")).toBe("+447700900123");
  expect(phone("mera naya number 07700 900123 hai", "IN")).toBe("+917700900123");
});

test("a region holds for its own call only", async () => {
  const swedish = await load("sv");
  expect(swedish.extract("ring 020 7946 0958", { region: "gb" })[0]?.value).toBe("+442079460958");
  expect(swedish.extract("ring 070-174 06 05")[0]?.value).toBe("+46701740605");
});

test("explain tells each unit's story, and ends in what extract gives", () => {
  const text = "😀 call Ana on friday";
  const { lang, units, entities } = ner.explain(text, SENT);
  expect(lang).toBe("en");
  expect(entities).toEqual(ner.extract(text, SENT));
  expect(units.map((unit) => [unit.text, unit.label])).toEqual([
    ["😀", undefined],
    ["call", undefined],
    ["Ana", "PER"],
    ["on", undefined],
    ["friday", "DATE"],
  ]);
  expect(units[2]).toMatchObject({ start: 8, end: 11, tag: "B-PER", winner: "tagger" });
  expect(units[4]).toMatchObject({ pattern: "DATE", winner: "pattern" });
});

describe.each(languages)("%s", (lang) => {
  const pieces = [
    "sara ",
    "민수랑 ",
    "내일 ",
    "tomorrow",
    " 6pm",
    "kl 17.30",
    "+46 70 174 06 05",
    "12/3",
    "a@b.com",
    "😀",
    "👩‍👩‍👧",
    "\r\n",
    "\ud83d",
    "\ude00",
    "e\u0301",
    "İ",
    "\ufeff",
    "\0",
    "-",
    " ",
  ];
  const texts = fc
    .array(fc.oneof(fc.constantFrom(...pieces), fc.string({ unit: "binary", maxLength: 3 })), { maxLength: 14 })
    .map((parts) => parts.join(""));

  test("offsets hold for any string", async () => {
    const extractor = await load(lang);
    const holds = (text: string) => {
      const { units, entities } = extractor.explain(text, SENT);
      for (const spans of [units, entities]) {
        let end = 0;
        for (const span of spans) {
          expect(span.start >= end && span.end > span.start && span.end <= text.length).toBe(true);
          expect(span.text).toBe(text.slice(span.start, span.end).trim());
          end = span.end;
        }
      }
      // Wherever it comes, an entity is cut at its own characters.
      expect(extractor.extract(`${text}\n\njo@example.com`, SENT).at(-1)?.text).toBe("jo@example.com");
    };
    fc.assert(fc.property(texts, holds), { seed: 2027, numRuns: 300 });
  });
});

test("a text of a million characters is read to its end", () => {
  const text = `${"so it goes ".repeat(100_000)}jo@example.com`;
  expect(ner.extract(text).at(-1)).toMatchObject({ label: "EMAIL", end: text.length });
});

test.each([
  ["BAD_ARGUMENT", () => ner.extract(42 as never), /text must be a string, not 42/],
  ["BAD_ARGUMENT", () => ner.explain("hi", "GB" as never), /options must be an object/],
  ["BAD_NOW", () => ner.extract("hi", { now: "next week" }), /"next week" is not a local time/],
  ["BAD_NOW", () => ner.extract("hi", { now: "2027-02-30T09:00" }), /does not exist/],
  ["BAD_NOW", () => ner.extract("hi", { now: new Date("never") }), /Invalid Date/],
  ["BAD_NOW", () => ner.extract("hi", { now: 1804669200 }), /looks like seconds/],
  ["BAD_TIME_ZONE", () => ner.moments("hi", { timeZone: "Mars/Olympus" }), /"Mars\/Olympus"/],
  ["BAD_ARGUMENT", () => ner.extract("hi", { labels: ["PERSON"] }), /"PERSON" is not one of .*PER/],
  ["BAD_ARGUMENT", () => ner.extract("hi", { labels: "DATE" as never }), /must be an array/],
  ["BAD_REGION", () => ner.extract("hi", { region: "England" }), /"England"/],
  ["BAD_REGION", () => ner.extract("hi", { region: 44 as never }), /not 44/],
  ["TOO_LARGE", () => ner.extract("a".repeat(2_000_001)), /at most 2000000 characters/],
  ["TOO_LARGE", () => ner.extract("a".repeat(100_000_000)), /at most 2000000 characters/],
])("%s names its cause, and the extractor works afterwards (%#)", (code, call, message) => {
  for (const _twice of [1, 2])
    expect(call).toThrow(expect.objectContaining({ code, message: expect.stringMatching(message) }));
  expect(ner.extract("see you tomorrow", SENT)[0]?.value).toBe("2027-03-11");
});
