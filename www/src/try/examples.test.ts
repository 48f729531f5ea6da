import { expect, test } from "vitest";
import { languages, load } from "whowhen";
import { countries } from "../ui/countries.ts";
import { EXAMPLES, FOLLOW_UPS, RULE_EXAMPLES, type RuleExample } from "./examples.ts";

const ner = await load(languages);
const STALE = "The models have changed, so this example no longer shows what it is for. Choose another";

/** The word that Why opens on, which must be the example's. */
function firstFired({ lang, text, word, label }: RuleExample) {
  const { units, alpha, lang: detected } = ner.explain(text);
  const unit = units.find(({ rule }) => rule);
  expect([detected, unit?.text, unit?.label], STALE).toEqual([lang, word, label]);
  const [byTagger, byRule] = [unit.tag, unit.rule.tag].map((tag) => tag.slice(2) || undefined);
  expect(byRule, STALE).not.toBe(byTagger);
  return { winner: unit.winner, belowAlpha: unit.rule.d < alpha, byTagger, byRule };
}

test("in one example a rule overrules the tagger", () => {
  const example = RULE_EXAMPLES.overruling;
  expect(firstFired(example), STALE).toMatchObject({ winner: "rule", belowAlpha: true, byRule: example.label });
});

test("in the other, α stops a rule", () => {
  const example = RULE_EXAMPLES.stopped;
  expect(firstFired(example), STALE).toMatchObject({ winner: "tagger", belowAlpha: false, byTagger: example.label });
});

test.each(languages)("each example in %s is detected, and has something to find", (lang) => {
  for (const text of EXAMPLES[lang]) {
    expect(ner.detect(text), text).toBe(lang);
    expect(ner.extract(text).length, text).toBeGreaterThan(1);
  }
});

test.each(languages)("the first example in %s is an appointment", (lang) => {
  expect(ner.triage([{ text: EXAMPLES[lang][0], time: "2027-03-10T09:00" }])).toMatchObject([{ kind: "appointment" }]);
});

test.each(languages)("the next message in %s shows a taught word, and nothing else", async (lang) => {
  const taught = await load(lang);
  taught.correct("blorp", [{ start: 0, end: 5, label: "ORG" }]);
  expect(taught.extract(FOLLOW_UPS[lang]("blorp"))).toMatchObject([{ text: "blorp", label: "ORG" }]);
});

test("the engine knows every country that can be chosen", () => {
  for (const { code } of countries()) expect(() => ner.extract("hi", { region: code }), code).not.toThrow();
});
