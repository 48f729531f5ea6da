import { readFileSync } from "node:fs";
import { describe, expect, test } from "vitest";
import { languages, load } from "whowhen";

/** What a case that names no labels is about. */
const FIRST_LABELS = ["PER", "LOC", "ORG", "EVENT", "DATE", "TIME", "PHONE", "EMAIL", "URL"];
const ners = Object.fromEntries(await Promise.all(languages.map(async (lang) => [lang, await load(lang)])));

const ofSpan = ({ text, label, value, until, currency }) => ({ text, label, value, until, currency });
const ofMoment = ({ value, until, repeat }) => ({ value, until, repeat });

describe.each(["known-faults", "more-faults", "faults-of-the-same-kinds"])("%s", (name) => {
  const cases = readFileSync(new URL(`../fixtures/${name}.jsonl`, import.meta.url), "utf8")
    .trim()
    .split("\n")
    .map((line) => JSON.parse(line));

  test.each(cases)("$fault: $text", ({ text, lang, now, region, timeZone, labels = FIRST_LABELS, spans, moments }) => {
    if (moments) {
      expect(ners[lang].moments(text, { now, region, timeZone }).map(ofMoment)).toEqual(moments.map(ofMoment));
    } else {
      const wanted = spans.map((span) => ({ ...span, text: [...text].slice(span.start, span.end).join("") }));
      expect(ners[lang].extract(text, { now, region, labels }).map(ofSpan)).toEqual(wanted.map(ofSpan));
    }
  });
});
