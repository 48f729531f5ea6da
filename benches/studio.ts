/**
 * Times the studio's training and ranking, and measures how much of a shipped model survives a new label.
 * Usage: npm run bench:studio -- LABELLED.jsonl LANG [MESSAGES.jsonl], where the shipped model is scored on MESSAGES.
 */
import { type Language, load } from "../pkg/src/index.ts";
import { type Example, loadStudio } from "../pkg/src/studio.ts";
import { readExamples } from "./corpus.ts";

const CONFIRMED = 2000;
const RANKED = 50_000;

const [path, lang, messagesPath] = process.argv.slice(2) as [string?, Language?, string?];
if (!path || !lang) throw new Error("Usage: npm run bench:studio -- LABELLED.jsonl LANG [MESSAGES.jsonl]");
const studio = await loadStudio();
const [all, base] = [readExamples(studio, path), await studio.shippedModel(lang)];

function timed<T>(name: string, work: () => T): T {
  const [wall, cpu] = [performance.now(), process.cpuUsage()];
  const result = work();
  const { user, system } = process.cpuUsage(cpu);
  console.log(
    `${name}: ${((performance.now() - wall) / 1e3).toFixed(1)} s, CPU ${((user + system) / 1e6).toFixed(1)} s`,
  );
  return result;
}

const examples = all.slice(0, CONFIRMED);
timed(`train on ${examples.length} from nothing`, () => studio.train(examples, { lang }));
const model = timed(`train on ${examples.length} from the shipped model`, () => studio.train(examples, { lang, base }));
const texts = Array.from({ length: RANKED }, (_, at) => `${all[at % all.length]?.text} ${at}`);
timed(`rank ${RANKED}`, () => studio.rank(model, texts));

if (messagesPath) {
  // The user confirms what the shipped model suggests, and adds a label of their own to some long words.
  const [messages, shipped] = [readExamples(studio, messagesPath), await load(base)];
  const confirm = ({ text }: Example, index: number): Example => {
    const spans = shipped.extract(text);
    const free = studio
      .units(text, lang)
      .filter((unit) => spans.every(({ start, end }) => end <= unit.start || unit.end <= start));
    const longest = free.sort((first, second) => second.end - second.start - (first.end - first.start));
    const isMarked = (unit: { start: number; end: number }): boolean => index === 0 || unit.end - unit.start >= 9;
    return {
      text,
      spans: [
        ...spans,
        ...longest
          .slice(0, 1)
          .filter(isMarked)
          .map((unit) => ({ ...unit, label: "OWN" })),
      ],
    };
  };
  for (const count of [0, 1, 10, 100, 1000]) {
    const { f1 } = studio.evaluate(studio.train(all.slice(0, count).map(confirm), { lang, base }), messages);
    console.log(`F1 on the shipped labels after ${count} messages: ${(100 * f1).toFixed(1)}`);
  }
}
