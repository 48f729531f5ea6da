import fc from "fast-check";
import { describe, expect, test } from "vitest";
import { load } from "whowhen";
import { type CorpusFile, type CorpusRecord, type Example, loadStudio } from "whowhen/studio";

const studio = await loadStudio();
const english = await studio.shippedModel("en");

/** An example from `ring [Ana|PER]`. */
function example(marked: string): Example {
  let text = "";
  const spans = marked.split(/[[\]]/).flatMap((piece) => {
    const [words, label] = piece.split("|");
    const start = text.length;
    text += words;
    return label ? [{ start, end: text.length, label }] : [];
  });
  return { text, spans };
}

async function found(model: Uint8Array, text: string): Promise<string[]> {
  return (await load(model)).extract(text).map((entity) => `${entity.text}|${entity.label}`);
}

const file = (name: string, text: string): CorpusFile => ({ name, bytes: new TextEncoder().encode(text) });
const meals = ["tea", "soup", "rice", "cake", "figs", "naan"].map((food) => example(`😀 we ate [${food}|FOOD] there`));
const PLAN = "meet Sarah in London tomorrow at 6pm";

describe("train", () => {
  test("learns a label from nothing, the same way each time, and reports its progress", async () => {
    const progress: number[] = [];
    const model = studio.train(meals, { lang: "en", onProgress: (done) => progress.push(done) });
    expect(await found(model, "we ate plums there")).toEqual(["plums|FOOD"]);
    expect(studio.train(meals, { lang: "en" })).toEqual(model);
    expect(progress).toEqual([...progress].sort((first, second) => first - second));
    expect(progress.at(-1)).toBe(1);
  });

  test("adds a label and a pattern to a shipped model, and keeps what it knew", async () => {
    const patterns = [{ label: "ORDER", regex: String.raw`(?i)ZX-\d+` }];
    const model = studio.train(meals, { lang: "en", base: english, patterns });
    expect(await found(model, "we ate soup there, order zx-41")).toEqual(["soup|FOOD", "zx-41|ORDER"]);
    expect(await found(model, PLAN)).toEqual(["Sarah|PER", "London|LOC", "tomorrow|DATE", "6pm|TIME"]);
  });

  test("gives only the labels that are asked for", async () => {
    const model = studio.train([], { lang: "en", base: english, labels: ["PER", "TIME", "FOOD"] });
    expect(await found(model, PLAN)).toEqual(["Sarah|PER", "6pm|TIME"]);
    expect(await found(studio.train([], { lang: "ko" }), PLAN)).toEqual([]);
  });

  test("takes a language that has no shipped model", async () => {
    expect(await found(studio.train(meals, { lang: "de" }), meals[0].text)).toHaveLength(meals[0].spans.length);
    expect(() => studio.train(meals, { lang: "german" })).toThrow(/a language's code/);
  });

  test("gives a shipped label under a new name", async () => {
    const [before, after] = [{}, { PER: "PERSON" }].map((renamed) =>
      studio.train([], { lang: "en", base: english, renamed }),
    );
    const expected = JSON.stringify(await found(before, PLAN)).replaceAll("PER", "PERSON");
    expect(expected).toContain("PERSON");
    expect(JSON.stringify(await found(after, PLAN))).toBe(expected);
  });

  test("lets one example overrule a shipped model", async () => {
    const model = studio.train([example("meet Sarah in [London|ORG]")], {
      lang: "en",
      base: english,
      labels: ["ORG", "LOC"],
    });
    expect(await found(model, "meet Sarah in London")).toEqual(["London|ORG"]);
  });
});

test("evaluate scores each label", () => {
  const model = studio.train(meals, { lang: "en" });
  expect(studio.evaluate(model, [...meals.slice(0, 1), example("[Ana|PER]")])).toMatchObject({
    recall: 0.5,
    support: 2,
    labels: [
      { label: "FOOD", recall: 1, support: 1 },
      { label: "PER", f1: 0, support: 1 },
    ],
  });
});

test("rank gives every index once, and the unfamiliar text first", () => {
  const model = studio.train(meals, { lang: "en" });
  expect([...studio.rank(model, ["😀 we ate tea there", "", "kiwi ate mango plum"])]).toEqual([2, 0, 1]);
  expect([...studio.rank(studio.train([], { lang: "en" }), ["b", "a c", "a"])].sort()).toEqual([0, 1, 2]);
});

test("rules can be read and switched off", () => {
  // FAR is out of the tagger's sight of "go", but two units from a tag that a rule can see.
  const rows = Array.from({ length: 64 }, (_, at) => example(`go x x [x|NEAR] x [x|FAR]${" x".repeat(6 + (at % 7))}`));
  const model = studio.train(rows, { lang: "en" });
  const [first, ...rest] = studio.rules(model);
  expect(first).toMatch(/^change .+ to .+ if /);
  expect(studio.rules(studio.withoutRules(model, [first as string, "no such rule"]))).toEqual(rest);
  const { f1 } = studio.evaluate(studio.withoutRules(model, studio.rules(model)), rows);
  expect(f1).toBeLessThan(studio.evaluate(model, rows).f1);
});

test("checkPattern says what is wrong", () => {
  expect(studio.checkPattern(String.raw`[A-Z]{2}\d+`)).toBeUndefined();
  expect(studio.checkPattern("ab(c")).toBe("unclosed group, at character 3");
});

test("units and agreement count in UTF-16", () => {
  expect(studio.units("😀 민지", "ko").map(({ start, end }) => [start, end])).toEqual([
    [0, 2],
    [3, 4],
    [4, 5],
  ]);
  const { text, spans } = example("😀 [Ana|PER] and [Bo|PER]");
  const { f1, kappa } = studio.agreement([{ text, first: spans, second: spans.slice(1) }], "en");
  expect([f1, kappa]).toEqual([2 / 3, 0.5]);
});

describe("corpora", () => {
  test("an import tells its format, its problems and what it assumed", () => {
    const lines = '{"id":12345678901234567891,"text":"😀 ring Åsa nu","label":[[8,11,"PER"]]}\n{oops';
    expect(studio.importCorpus([file("a.jsonl", lines)])).toEqual({
      format: "doccano",
      records: [{ ...example("😀 ring [Åsa|PER] nu"), confirmed: true, extra: { id: "12345678901234567891" } }],
      problems: [{ file: "a.jsonl", line: 2, message: expect.stringContaining("not valid JSON") }],
      assumedOffsets: "utf-16",
    });
    expect(studio.importCorpus([file("a.csv", "from;text\nAna;hi")], { column: 0 })).toMatchObject({
      records: [{ text: "Ana", confirmed: false }],
      table: { columns: ["from", "text"], column: 0 },
    });
  });

  test("records survive a round trip", () => {
    const piece = fc.string({ unit: fc.constantFrom("a", "민", "😀", " ", "\r\n", '"'), minLength: 1 });
    const record = fc.tuple(piece, piece, fc.boolean()).map(([before, name, confirmed]): CorpusRecord => {
      const { text, spans } = example(`${before}[${name}|PER]`);
      return {
        text,
        spans: spans.map((span) => ({ ...span, extra: { value: null } })),
        confirmed,
        extra: { meta: { n: [1] } },
      };
    });
    const formats = fc.constantFrom(...(["jsonl", "label-studio", "prodigy"] as const));
    const property = fc.property(fc.array(record, { minLength: 1 }), formats, (records, format) => {
      expect(studio.importCorpus(studio.exportCorpus(records, format, "ko"))).toEqual({
        format,
        records,
        problems: [],
      });
    });
    fc.assert(property, { seed: 2027 });
  });
});

test("bad input gets an error that names it, and the studio works on", () => {
  const loop: Record<string, unknown> = {};
  loop.self = loop;
  const train =
    (examples: unknown, options: object = {}) =>
    () =>
      studio.train(examples as never, { lang: "en", ...options });
  const cases: [() => unknown, string, string][] = [
    [train("meals"), "BAD_ARGUMENT", "examples must be an array"],
    [train([{ text: 7, spans: [] }]), "BAD_ARGUMENT", "examples[0] is wrong"],
    [train([{ text: "😀", spans: [{ start: 0, end: 1, label: "X" }] }]), "BAD_SPAN", "cuts a character in half"],
    [train([], { lang: 7 }), "BAD_ARGUMENT", "lang must be a string"],
    [train([], { base: english.slice(0, 99) }), "BAD_MODEL", "cannot be loaded"],
    [train([], { patterns: [{ label: "X", regex: "(" }] }), "BAD_PATTERN", "unclosed group"],
    [() => studio.rank(english, [null as never]), "BAD_ARGUMENT", "texts is wrong"],
    [() => studio.importCorpus([file("a.txt", "\n")]), "BAD_CORPUS", "no text in a.txt"],
    [() => studio.exportCorpus([], "xml" as never, "en"), "BAD_ARGUMENT", "xml"],
    [
      () => studio.exportCorpus([{ ...example("a"), confirmed: true, extra: loop }], "jsonl", "en"),
      "BAD_ARGUMENT",
      "plain JSON",
    ],
  ];
  for (const [call, code, words] of cases) {
    expect(call).toThrow(
      expect.objectContaining({ name: "WhowhenError", code, message: expect.stringContaining(words) }),
    );
  }
  const onProgress = () => {
    throw new Error("stop");
  };
  expect(train(meals, { onProgress })).toThrow("stop");
  expect(studio.units("\ud83d a", "en").at(-1)).toEqual({ start: 2, end: 3 });
});
