import { readFileSync } from "node:fs";
import fc from "fast-check";
import { describe, expect, test } from "vitest";
import { type Extractor, load, type Span } from "whowhen";

const options = { now: "2027-03-10T09:00", region: "GB" };
const found = (ner: Extractor, text: string) => ner.extract(text, options).map(({ text, label }) => `${text}/${label}`);
const spansOf = (ner: Extractor, text: string) =>
  ner.extract(text, options).map(({ start, end, label }) => ({ start, end, label }));
const span = (text: string, words: string, label: string): Span => {
  const start = text.indexOf(words);
  return { start, end: start + words.length, label };
};
const withCode = (code: string) => expect.objectContaining({ name: "WhowhenError", code });

describe("a phonebook", () => {
  test.each([
    ["Sara Lee", "has sara left", "sara"],
    ["Sara Lee", "it was SARA LEE again", "SARA LEE"],
    ["Sara Lee", "in sara's car", "sara"],
    ["Quillon Ashby", "quillon is late", "quillon"],
    ["Mum", "call mum", "mum"],
    ["Mom ❤️", "mom's here", "mom"],
    ["Dad Work", "dad said ok", "dad"],
    ["Dr. Rao", "Dr. Rao called", "Rao"],
    ["Dave Plumber", "dave is late", "dave"],
    ["Zoë (from uni)", "is zoe\u0308 there", "zoe\u0308"],
    ["Love", "dinner with Love", "Love"],
    ["Will", "we can ask Will about it", "Will"],
  ])("with %s finds the person in: %s", async (contact, text, name) => {
    const ner = await load("en");
    ner.personalize({ people: [contact] });
    expect(found(ner, text)).toEqual([`${name}/PER`]);
  });

  test.each([
    ["en", "Will", "i will call you"],
    ["en", "May Chen", "i may be late"],
    ["en", "Pizza", "i want some pizza"],
    ["en", "Dave Plumber", "we need a plumber"],
    ["en", "Uncle Bob", "my uncle is here"],
    ["en", "Will", "thanks will do"],
    ["en", "Love", "i love you"],
    ["en", "Love", "Love it, sent with love"],
    ["en", "U", "Can U call, or shall i call u"],
    ["sv", "Du", "ringer du sen"],
    ["fil", "Mahal", "mahal ang bigas"],
    ["hi-en", "Jaan", "usne jaan bujh ke kiya"],
    ["ko", "나", "나 지금 가"],
    ["sv", "Per", "det kostar 100 kr per person"],
    ["ko", "성수", "성수기 가격이 비싸"],
    ["ko", "성수", "완성 수준이 높다"],
  ])("in %s with %s leaves alone: %s", async (lang, contact, text) => {
    const ner = await load(lang);
    const before = ner.extract(text, options);
    ner.personalize({ people: [contact] });
    expect(ner.extract(text, options)).toEqual(before);
  });

  test.each([
    ["김성수", "성수한테 전화해", "성수"],
    ["성수", "빨리성수한테전화해줘", "성수"],
    ["성수형", "성수가 왔어", "성수"],
    ["김 성수", "김성수씨 왔어요", "김성수"],
    ["엄마", "엄마가 부른다", "엄마"],
  ])("with %s finds the person in: %s", async (contact, text, name) => {
    const ner = await load("ko");
    ner.personalize({ people: [contact] });
    expect(found(ner, text)).toEqual([`${name}/PER`]);
  });

  test("makes one word a person for one user and a place for another", async () => {
    const ner = await load("ko");
    ner.personalize({ people: ["성수"] });
    expect(found(ner, "성수 어때?")).toEqual(["성수/PER"]);
    ner.personalize({ people: [], places: ["성수"] });
    expect(found(ner, "성수 어때?")).toEqual(["성수/LOC"]);
  });

  test.each([
    [20, 2, "PER"],
    [2, 20, "LOC"],
  ])("goes by context, then by %i calls against %i visits", async (calls, visits, label) => {
    const ner = await load("ko");
    ner.personalize({ people: [{ name: "성수", count: calls }], places: [{ name: "성수", count: visits }] });
    expect(found(ner, "성수한테 전화해")).toEqual(["성수/PER"]);
    expect(found(ner, "성수에서 만나자")).toEqual(["성수/LOC"]);
    expect(found(ner, "성수 어때?")).toEqual([`성수/${label}`]);
  });

  test("replaces only the list that is given", async () => {
    const ner = await load("en");
    ner.personalize({ people: ["Mum"], places: ["The Quiet Hive"] });
    ner.personalize({ people: ["Dad", "", "❤️", "0123"] });
    expect(found(ner, "mum and dad like the quiet hive")).toEqual(["dad/PER", "the quiet hive/LOC"]);
  });

  test("serves every model of one load, and no other load", async () => {
    const [ner, other] = [await load(["en", "ko"]), await load("en")];
    ner.personalize({ people: ["Mum", "엄마"] });
    expect([found(ner, "have you called mum"), found(ner, "엄마가 부른다")]).toEqual([["mum/PER"], ["엄마/PER"]]);
    expect(found(other, "have you called mum")).toEqual([]);
  });
});

describe("a correction", () => {
  test("teaches a missed name", async () => {
    const ner = await load("en");
    ner.correct("biscuit is on the way", [{ start: 0, end: 7, label: "PER" }]);
    for (const text of ["have you seen biscuit", "biscuit's late", "i told biscuit about it"])
      expect(found(ner, text)).toEqual(["biscuit/PER"]);
    expect(found(ner, "i have a biscuit")).toEqual([]);
  });

  test("leaves a common word common", async () => {
    const ner = await load("en");
    ner.correct("will is here", [{ start: 0, end: 4, label: "PER" }]);
    expect([found(ner, "will is here"), found(ner, "i will call you")]).toEqual([["will/PER"], []]);
  });

  test("removes what a pattern finds in like contexts, until it is taken back", async () => {
    const ner = await load("en");
    const [text, other] = ["the dog is called friday", "my cat is called friday"];
    ner.correct(text, []);
    expect([found(ner, text), found(ner, other)]).toEqual([[], []]);
    expect(ner.explain(other).units.at(-1)).toMatchObject({ pattern: "DATE", winner: "profile" });
    ner.correct(text, [span(text, "friday", "DATE")]);
    expect(found(ner, other)).toEqual(["friday/DATE"]);
  });

  test.each([
    ["en", "tomorrow never dies is on tv", "seen tomorrow never dies?", "lunch tomorrow at 1pm|tomorrow never works"],
    ["en", "saturday night live was great", "i like saturday night live", "saturday night at mine?|saturday was great"],
    ["sv", "imorgon är en annan dag är bra", "spela imorgon är en annan dag", "lunch imorgon kl 12|imorgon är bra"],
    ["fil", "bukas na lang kita mamahalin daw", "ok ang bukas na lang kita mamahalin", "bukas 3pm|bukas na lang tayo"],
    ["hi-en", "aaj phir jeene ka gaana suno", "mujhe aaj phir jeene pasand hai", "aaj 5 baje milo|aaj chutti hai"],
    ["ko", "내일은 미스터트롯 봤어", "내일은 미스터트롯 재밌다", "내일 3시에 보자|내일은 미팅 있어"],
  ])("in %s, of a date in: %s, does no harm elsewhere", async (lang, text, alike, others) => {
    const ner = await load(lang);
    const dates = (each: string) => ner.extract(each, { ...options, labels: ["DATE"] });
    const before = others.split("|").map(dates);
    expect(before.every((found) => found.length === 1)).toBe(true);
    ner.correct(text, []);
    expect([dates(alike), others.split("|").map(dates)]).toEqual([[], before]);
  });

  test.each([
    ["en", "love is picking me up", "love", "i love you|love it|would love to come"],
    ["en", "tell happy to come", "happy", "happy birthday|i am happy to help"],
    ["en", "my dog friday is ill", "friday", "see you friday|meet Friday at 6"],
    ["sv", "glad kommer med bilen", "glad", "jag blir så glad|glad påsk"],
    ["fil", "sabi ni ganda uuwi siya", "ganda", "ang ganda ng panahon"],
    ["hi-en", "pyaar aa rahi hai", "pyaar", "thoda pyaar se bolo"],
    ["ko", "사랑이 오고 있어", "사랑", "사랑해|사랑하는 우리 딸"],
  ])("in %s, of an ordinary word in: %s, does no harm elsewhere", async (lang, text, word, others) => {
    const ner = await load(lang);
    const before = others.split("|").map((other) => found(ner, other));
    ner.correct(text, [span(text, word, "PER")]);
    expect(found(ner, `${text}!`)).toContain(`${word}/PER`);
    expect(others.split("|").map((other) => found(ner, other))).toEqual(before);
  });

  test("removes what the phonebook brought", async () => {
    const ner = await load("en");
    ner.personalize({ people: ["Mum"] });
    ner.correct("call mum", []);
    expect(found(ner, "how is your mum")).toEqual([]);
  });

  test("of a small number holds only after the same word", async () => {
    const ner = await load("en");
    ner.correct("final score 7", [{ start: 12, end: 13, label: "GOALS" }]);
    expect([found(ner, "the score 7 again"), found(ner, "see you at 7")]).toEqual([["7/GOALS"], ["7/TIME"]]);
  });

  test("can cut a word, bring a label, and get a value", async () => {
    const ner = await load("en");
    const text = "😀 cutomorrow with ab12";
    ner.correct(text, [span(text, "ab12", "SKU"), span(text, "tomorrow", "DATE")]);
    expect(ner.extract(text, options)).toEqual([
      { start: 5, end: 13, text: "tomorrow", label: "DATE", confidence: 1, value: "2027-03-11" },
      { start: 19, end: 23, text: "ab12", label: "SKU", confidence: 1 },
    ]);
    expect(found(ner, "is ab12 in stock")).toEqual(["ab12/SKU"]);
  });

  test("is seen by triage", async () => {
    const ner = await load("en");
    ner.correct("biscuit has ab12", [span("biscuit has ab12", "biscuit", "PER"), { start: 12, end: 16, label: "SKU" }]);
    const text = "lunch with biscuit tomorrow at 1pm? bring ab12";
    const [triaged] = ner.triage([{ text, time: options.now }], options);
    expect(triaged?.entities).toEqual(ner.extract(text, options));
    expect(triaged?.entities.at(-1)?.label).toBe("SKU");
    expect(triaged?.appointments[0]?.who).toEqual(["biscuit"]);
  });

  test("holds exactly for any spans of any text, after a reload too", async () => {
    const ner = await load(["en", "ko"]);
    const piece = fc.constantFrom("sara", "성수", "6", "pm", " at ", "é", "😀", "\ud83d.", "a@b.com", "'s\r\n", "x ");
    const label = fc.constantFrom("", "PER", "DATE", "TIME", "PHONE", "모임");
    const latest = new Map<string, Span[]>();
    const holds = fc.property(fc.array(fc.tuple(piece, label)), (parts) => {
      let text = "";
      const spans = parts.flatMap(([words, label]) => {
        text += words;
        return label ? [{ start: text.length - words.length, end: text.length, label }] : [];
      });
      ner.correct(text, spans.toReversed());
      latest.set(text, spans);
      expect(spansOf(ner, text)).toEqual(spans);
      expect(ner.explain(text, options).entities).toEqual(ner.extract(text, options));
    });
    fc.assert(holds, { seed: 2027, numRuns: 300 });
    const reloaded = await load(["en", "ko"], { profile: ner.profile() });
    expect(reloaded.profile()).toEqual(ner.profile());
    for (const [text, spans] of latest) {
      expect(spansOf(reloaded, text)).toEqual(spans);
      expect(reloaded.extract(`so ${text}`, options)).toEqual(ner.extract(`so ${text}`, options));
    }
  });
});

describe("a stored profile", () => {
  const stored = readFileSync(new URL("../fixtures/profile-1.bin", import.meta.url));

  test.each([
    [1, "en"],
    [1, "sv"],
    [2, "en"],
  ])("of format %i opens under the %s model", async (format, lang) => {
    const profile = readFileSync(new URL(`../fixtures/profile-${format}.bin`, import.meta.url));
    const ner = await load(lang, { profile });
    expect(found(ner, "my cat is called friday")).toEqual([]);
    expect(found(ner, "biscuit has ab12")).toEqual(["biscuit/PER", "ab12/SKU"]);
    expect(found(ner, "quillon, the quiet hive")).toEqual(["quillon/PER", "the quiet hive/LOC"]);
  });

  test("is refused when it is damaged, newer or something else", async () => {
    const refusal = (profile: unknown) => expect(load("en", { profile: profile as Uint8Array })).rejects;
    await refusal(stored.subarray(0, -1)).toEqual(withCode("BAD_PROFILE"));
    await refusal(Uint8Array.from(stored).with(40, 0xff)).toEqual(withCode("BAD_PROFILE"));
    await refusal(new Uint8Array()).toEqual(withCode("BAD_PROFILE"));
    await refusal(Uint8Array.from(stored).with(4, 200)).toEqual(withCode("NEWER_FORMAT"));
    await refusal("profile.bin").toEqual(withCode("BAD_ARGUMENT"));
  });
});

describe("bad input is refused and changes nothing", () => {
  const text = "😀 ask sara";
  const one = (start: unknown, end: unknown, label: unknown = "NEW") => ({ start, end, label });
  const manyLabels = Array.from({ length: 101 }, (_, index) => one(index, index + 1, `L${index}`));

  test.each([
    ["correct", [text, [one(7, 12)]], "BAD_SPAN"],
    ["correct", [text, [one(-1, 2)]], "BAD_SPAN"],
    ["correct", [text, [one(7, 7)]], "BAD_SPAN"],
    ["correct", [text, [one("3", 6)]], "BAD_SPAN"],
    ["correct", [text, [one(1, 6)]], "BAD_SPAN"],
    ["correct", [text, [one(2, 3)]], "BAD_SPAN"],
    ["correct", [text, [one(3, 8), one(7, 11)]], "BAD_SPAN"],
    ["correct", [text, [one(7, 11, "")]], "BAD_SPAN"],
    ["correct", [text, [one(7, 11, 5)]], "BAD_SPAN"],
    ["correct", [text, [null]], "BAD_SPAN"],
    ["correct", [text], "BAD_ARGUMENT"],
    ["correct", [7, []], "BAD_ARGUMENT"],
    ["correct", ["x".repeat(101), manyLabels], "TOO_LARGE"],
    ["correct", ["x".repeat(2_000_001), []], "TOO_LARGE"],
    ["personalize", [["Sara"]], "BAD_ARGUMENT"],
    ["personalize", [{ people: "Sara" }], "BAD_ARGUMENT"],
    ["personalize", [{ people: ["Tom"], places: [null] }], "BAD_ARGUMENT"],
    ["personalize", [{ people: [{ name: "Tom", count: -1 }] }], "BAD_ARGUMENT"],
    ["personalize", [{ people: Array(1000).fill("é".repeat(9000)) }], "TOO_LARGE"],
  ] as const)("%s, case %#", async (method, given, code) => {
    const ner = await load("en");
    ner.personalize({ people: ["Mum"] });
    ner.correct(text, [span(text, "ask", "PER")]);
    const before = ner.profile();
    expect(() => Reflect.apply(ner[method], undefined, given)).toThrow(withCode(code));
    expect(ner.profile()).toEqual(before);
    expect([found(ner, text), found(ner, "call mum")]).toEqual([["ask/PER"], ["mum/PER"]]);
  });
});
