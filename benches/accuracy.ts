/**
 * `npm run bench:accuracy -- DATA [messages] [dates] [CORPUS…]` scores the shipped models on the messages and the dates
 * of DATA/bench, and `whowhen train` on each of its corpora. With no names, it does all.
 */
import { execFileSync } from "node:child_process";
import { mkdtempSync, readdirSync, rmSync, statSync } from "node:fs";
import { tmpdir } from "node:os";
import { join, resolve } from "node:path";
import { pathToFileURL } from "node:url";
import { parseJsonl, readJsonl } from "./labelled.ts";

interface Row {
  spans: { label: string; value?: string }[];
  label?: string;
  accept?: string[];
}

const CORPORA: Record<string, { corpus?: string; lang: string; options?: string[] }> = {
  klue: { lang: "ko" },
  "klue-350": { corpus: "klue", lang: "ko", options: ["--max-kb", "350"] },
  "klue-no-rules": { corpus: "klue", lang: "ko", options: ["--no-rules"] },
  hinglish: { lang: "hi-en" },
  swedish: { lang: "sv" },
  filipino: { lang: "fil" },
  tweets: { lang: "en" },
};

const [folder, ...names] = process.argv.slice(2);
if (!folder) throw new Error("name the folder that holds bench/ and lists/");
const data = resolve(process.env.INIT_CWD ?? ".", folder);
const inBench = (...parts: string[]): string => join(data, "bench", ...parts);
const isWanted = (name: string): boolean => names.length === 0 || names.includes(name);
const { score } = await import(pathToFileURL(inBench("score.mjs")).href);

const whowhen = (...words: string[]): string =>
  execFileSync(process.env.WHOWHEN ?? "whowhen", words, { encoding: "utf8", maxBuffer: 1e9, stdio: "pipe" });
const scoreOn = (
  file: string,
  ...model: string[]
): { f1: number; labels: Record<string, number> } & Record<string, unknown> =>
  score(readJsonl(file), parseJsonl(whowhen("tag", ...model, file)));

function scoreMessages(set: string): object {
  const { f1, labels, valuesRight, valuesWrong } = scoreOn(
    inBench("messages", `${set}.jsonl`),
    "--lang",
    set.replace("-real", ""),
  );
  return { set, f1, PER: labels.PER, LOC: labels.LOC, valuesRight, valuesWrong };
}

function scoreDates(lang: string): object {
  const cases = parseJsonl<Row>(whowhen("tag", "--lang", lang, inBench("dates", `${lang}.jsonl`)));
  const passed = cases.filter(({ spans, label, accept }) =>
    spans.some((span) => span.label === label && accept?.includes(span.value ?? "")),
  );
  return { lang, cases: cases.length, "passed %": Math.round((1000 * passed.length) / cases.length) / 10 };
}

function trainAndScore(name: string, { corpus = name, lang, options = [] }: (typeof CORPORA)[string]): object {
  const scratch = mkdtempSync(join(tmpdir(), "whowhen-bench-"));
  const [model, start] = [join(scratch, "model"), performance.now()];
  const sources = [
    inBench(corpus, "train.jsonl"),
    "--dev",
    inBench(corpus, "dev.jsonl"),
    "--lists",
    join(data, "lists"),
  ];
  whowhen("train", ...sources, "--lang", lang, "--out", model, ...options);
  const cost = { seconds: Math.round((performance.now() - start) / 1000), kB: Math.round(statSync(model).size / 1000) };
  const tests = readdirSync(inBench(corpus)).filter((file) => file.startsWith("test"));
  const scores = tests.map((file) => [file, scoreOn(inBench(corpus, file), "--model", model).f1]);
  rmSync(scratch, { recursive: true });
  return { name, ...Object.fromEntries(scores), ...cost };
}

if (isWanted("messages")) console.table(["en-real", "en", "ko", "sv", "fil", "hi-en"].map(scoreMessages));
if (isWanted("dates")) console.table(["en", "sv", "ko"].map(scoreDates));
for (const [name, corpus] of Object.entries(CORPORA)) if (isWanted(name)) console.log(trainAndScore(name, corpus));
