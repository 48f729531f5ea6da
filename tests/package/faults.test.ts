import { readFileSync } from "node:fs";
import { describe, expect, test } from "vitest";
import { load } from "whowhen";

const ner = new Map();

describe.each(["known-faults", "faults-of-the-same-kinds"])("%s", (name) => {
  const lines = readFileSync(new URL(`../fixtures/${name}.jsonl`, import.meta.url), "utf8")
    .trim()
    .split("\n");

  test.each(lines.map((line) => JSON.parse(line)))("$fault: $text", async ({ text, lang, now, region, spans }) => {
    if (!ner.has(lang)) ner.set(lang, await load(lang));
    const essence = ({ text, label, value, until }: Record<string, string>) => ({ text, label, value, until });
    const wanted = spans.map((span: { start: number; end: number }) => ({
      ...span,
      text: [...text].slice(span.start, span.end).join(""),
    }));
    expect(ner.get(lang).extract(text, { now, region }).map(essence)).toEqual(wanted.map(essence));
  });
});
