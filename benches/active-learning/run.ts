/**
 * Plays an annotator from gold labels, starting from nothing, in least-sure and in random order, and plots F1.
 * Usage: npm run bench:active-learning -- OUT.svg FOLDER:LANG…, where a folder has train.jsonl and test.jsonl.
 */
import { writeFileSync } from "node:fs";
import { basename, join } from "node:path";
import fc from "fast-check";
import type { Language } from "../../pkg/src/index.ts";
import { type Example, loadStudio } from "../../pkg/src/studio.ts";
import { readExamples } from "../corpus.ts";
import { type Panel, type Point, plot } from "./plot.ts";

/** The model is scored when this many messages are confirmed. */
const STEPS = [25, 50, 100, 150, 200, 300, 400, 500, 750, 1000];
/** The rest are ranked again at those, and at these. The Annotate screen does so more often still. */
const OTHER_RANKINGS = [75, 125, 175, 250, 350, 450];
const SEEDS = [1, 2, 3];

const [out, ...corpora] = process.argv.slice(2);
if (!out || corpora.length === 0) throw new Error("Usage: npm run bench:active-learning -- OUT.svg FOLDER:LANG…");
const studio = await loadStudio();
const sum = (values: number[]): number => values.reduce((total, value) => total + value, 0);

/** One annotator's way through the pool. The seed decides the order of the file. */
function play(pool: Example[], test: Example[], lang: Language, seed: number, ranks: boolean): Point[] {
  let open = fc
    .sample(fc.shuffledSubarray(pool, { minLength: pool.length }), { seed, numRuns: 1, unbiased: true })
    .flat();
  const confirmed: Example[] = [];
  const stops = [...STEPS, ...(ranks ? OTHER_RANKINGS : [])].sort((first, second) => first - second);
  return stops.flatMap((messages) => {
    confirmed.push(...open.splice(0, messages - confirmed.length));
    const model = studio.train(confirmed, { lang });
    if (ranks) {
      const texts = open.map(({ text }) => text);
      open = Array.from(studio.rank(model, texts), (index) => open[index] as Example);
    }
    if (!STEPS.includes(messages)) return [];
    const words = sum(confirmed.map(({ text }) => studio.units(text, lang).length));
    return { messages, words, f1: 100 * studio.evaluate(model, test).f1 };
  });
}

function measure(corpus: string): Panel {
  const at = corpus.lastIndexOf(":");
  const [folder, lang] = [corpus.slice(0, at), corpus.slice(at + 1) as Language];
  const read = (name: string): Example[] => readExamples(studio, join(folder, name));
  const [pool, test] = [read("train.jsonl"), read("test.jsonl")];
  const curve = (ranks: boolean): Point[] => {
    const runs = SEEDS.map((seed) => play(pool, test, lang, seed, ranks));
    const mean = (step: number, key: keyof Point): number =>
      sum(runs.map((run) => run[step]?.[key] ?? 0)) / runs.length;
    return STEPS.map((messages, step) => ({ messages, words: mean(step, "words"), f1: mean(step, "f1") }));
  };
  const [leastSure, random] = [curve(true), curve(false)];

  const row = (point?: Point): string => `${point?.f1.toFixed(1)} (${point?.words.toFixed()} words)`.padEnd(22);
  console.log(`${folder}\nmessages  least sure            random`);
  for (const [step, messages] of STEPS.entries()) {
    console.log(`${String(messages).padEnd(10)}${row(leastSure[step])}${row(random[step])}`);
  }
  const goal = random.at(-1) as Point;
  const reached = leastSure.find(({ f1 }) => f1 >= goal.f1)?.messages ?? "none of these";
  console.log(`Least-sure order reaches random order's F1 at ${goal.messages} messages with ${reached}.\n`);
  return { title: basename(folder), leastSure, random };
}

writeFileSync(out, plot(corpora.map(measure)));
