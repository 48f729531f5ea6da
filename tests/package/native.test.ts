import { execFileSync } from "node:child_process";
import { expect, test } from "vitest";
import { languages, load } from "whowhen";
import { readWritten } from "../../benches/labelled.ts";

const SENT = { now: "2027-03-10T09:00", region: "GB" };

test.each(languages)("native code and wasm find the same in %s", { timeout: 900_000 }, async (lang) => {
  const texts = readWritten(lang, "dev.txt").map(({ text }) => text);
  const input = texts.map((text) => JSON.stringify({ text, ...SENT })).join("\n");
  const output = execFileSync("cargo", ["run", "--quiet", "--profile", "quick", "--", "tag", "--lang", lang], {
    input,
    encoding: "utf8",
  });
  const native = output
    .trim()
    .split("\n")
    .map((line) => JSON.parse(line).spans);

  const ner = await load(lang);
  const inCodePoints = (text: string) =>
    ner.extract(text, SENT).map(({ start, end, confidence, ...rest }) => ({
      ...rest,
      start: [...text.slice(0, start)].length,
      end: [...text.slice(0, end)].length,
      confidence: expect.closeTo(confidence, 2),
    }));
  expect(native.flat().length).toBeGreaterThan(100);
  expect(native).toEqual(texts.map(inCodePoints));
});
