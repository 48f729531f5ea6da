/**
 * What a profile gains, what it harms and how fast it is.
 *
 * `npm run bench:profile [-- LANG [MESSAGES.jsonl]]`. Without a file, it reads the language's held-out messages.
 */
import { type Extractor, type Language, languages, load, type Span } from "../pkg/src/index.ts";
import { type Labelled, readJsonl, readWritten } from "./labelled.ts";

const NAMES = ["PER", "LOC", "ORG"];
/** How many other messages each corrected word is tried in. */
const TRIALS = 20;

/** A file's messages, with their offsets as JavaScript counts them. */
function readLabelled(file: string): Labelled[] {
  return readJsonl<Labelled>(file).map(({ text, spans }) => {
    const offset = (codePoints: number): number => [...text].slice(0, codePoints).join("").length;
    return { text, spans: spans.map(({ start, end, label }) => ({ start: offset(start), end: offset(end), label })) };
  });
}

const wordsOf = (text: string, { start, end }: Span): string => text.slice(start, end);
const has = (spans: Span[], { start, end, label }: Span): boolean =>
  spans.some((span) => span.start === start && span.end === end && span.label === label);
const overlaps = (spans: Span[], { start, end }: Span): boolean =>
  spans.some((span) => span.start < end && start < span.end);
const percent = (part: number, whole: number): string => `${((100 * part) / whole).toFixed(1)}% of ${whole}`;

function f1(ner: Extractor, messages: Labelled[]): number {
  let [right, all] = [0, 0];
  for (const { text, spans } of messages) {
    const found = ner.extract(text);
    right += found.filter((span) => has(spans, span)).length;
    all += found.length + spans.length;
  }
  return (200 * right) / all;
}

/** Other messages with `words` in the place of a span that `spansOf` gives, and where the words then stand. */
function transplant(messages: Labelled[], spansOf: (message: Labelled) => Span[], words: string, skip: number) {
  const places = messages.flatMap((message) => spansOf(message).map((span) => ({ text: message.text, span })));
  return Array.from({ length: Math.min(TRIALS, places.length) }, (_, trial) => {
    const { text, span } = places[(skip * TRIALS + trial) % places.length] as (typeof places)[number];
    const moved = { ...span, end: span.start + words.length };
    return { text: text.slice(0, span.start) + words + text.slice(span.end), span: moved };
  });
}

/** Corrects each message that has a missed name or a wrong entity, each time with an empty profile. */
async function oneCorrection(lang: Language, messages: Labelled[]): Promise<Record<string, string>> {
  const plain = await load(lang);
  const count = { missed: 0, before: 0, after: 0, wrong: 0, gone: 0 };
  const drops = { unrelated: [] as number[], all: [] as number[] };
  for (const [index, { text, spans }] of messages.entries()) {
    const found = plain.extract(text);
    const missed = spans.filter((span) => NAMES.includes(span.label) && !has(found, span));
    const wrong = found.filter((span) => !overlaps(spans, span));
    if (missed.length + wrong.length === 0) continue;
    const ner = await load(lang);
    ner.correct(text, spans);
    const others = messages.filter((other) => other.text !== text);
    for (const span of missed) {
      const alike = (other: Labelled): Span[] => other.spans.filter(({ label }) => label === span.label);
      for (const trial of transplant(others, alike, wordsOf(text, span), index)) {
        count.missed += 1;
        count.before += Number(has(plain.extract(trial.text), trial.span));
        count.after += Number(has(ner.extract(trial.text), trial.span));
      }
    }
    for (const span of wrong) {
      const alike = (other: Labelled): Span[] => other.spans.filter(({ label }) => label === span.label);
      for (const trial of transplant(others, alike, wordsOf(text, span), index)) {
        if (!has(plain.extract(trial.text), trial.span)) continue;
        count.wrong += 1;
        count.gone += Number(!has(ner.extract(trial.text), trial.span));
      }
    }
    const words = [...missed, ...wrong].map((span) => wordsOf(text, span).toLowerCase());
    const unrelated = others.filter((other) => !words.some((word) => other.text.toLowerCase().includes(word)));
    drops.unrelated.push(f1(plain, unrelated) - f1(ner, unrelated));
    drops.all.push(f1(plain, others) - f1(ner, others));
  }
  return {
    "missed name found elsewhere, before": percent(count.before, count.missed),
    "after one correction": percent(count.after, count.missed),
    "wrong entity gone elsewhere": percent(count.gone, count.wrong),
    "most F1 lost on messages without the word": Math.max(...drops.unrelated).toFixed(2),
    "most F1 lost on all other messages": Math.max(...drops.all).toFixed(2),
  };
}

/** F1 with the messages' own names listed, with strangers' names listed, and after correcting the other half. */
async function wholeProfile(lang: Language, messages: Labelled[]): Promise<Record<string, string>> {
  const named = (some: Labelled[], wanted: string): string[] =>
    some.flatMap(({ text, spans }) => spans.filter(({ label }) => label === wanted).map((span) => wordsOf(text, span)));
  const halves = [0, 1].map((half) => messages.filter((_, index) => index % 2 === half)) as [Labelled[], Labelled[]];
  const mean = async (teach: (ner: Extractor, tested: Labelled[], other: Labelled[]) => void): Promise<string> => {
    let sum = 0;
    for (const [tested, other] of [halves, [halves[1], halves[0]] as const]) {
      const ner = await load(lang);
      teach(ner, tested, other);
      sum += f1(ner, tested);
    }
    return (sum / 2).toFixed(1);
  };
  return {
    "F1, no profile": await mean(() => {}),
    "F1, own people listed": await mean((ner, tested) => ner.personalize({ people: named(tested, "PER") })),
    "F1, other people listed": await mean((ner, _, other) => ner.personalize({ people: named(other, "PER") })),
    "F1, other half corrected": await mean((ner, _, other) => {
      for (const { text, spans } of other) ner.correct(text, spans);
    }),
  };
}

/** The processor time that some work takes, which a busy machine disturbs less than the clock. */
async function milliseconds(work: () => unknown): Promise<number> {
  const start = process.cpuUsage();
  await work();
  const { user, system } = process.cpuUsage(start);
  return Number(((user + system) / 1000).toFixed(1));
}

/** Times each call on a profile of so many contacts, and a tenth as many corrections. */
async function speed(lang: Language, messages: Labelled[], contacts: number): Promise<Record<string, number>> {
  const ner = await load(lang);
  const letters = (seed: number): string =>
    (seed * 7919 + 99991).toString(36).replace(/\d/g, (n) => "aeiouaeiou"[+n] as string);
  const people = Array.from({ length: contacts }, (_, index) => `${letters(index % 2000)} ${letters(index)}`);
  const personalize = await milliseconds(() => ner.personalize({ people }));
  const corrections: number[] = [];
  for (let index = 0; index < contacts / 10; index++) {
    const { text, spans } = messages[index % messages.length] as Labelled;
    corrections.push(await milliseconds(() => ner.correct(`${text} ${letters(index)}`, spans)));
  }
  const profile = ner.profile();
  const extractAll = (): void => {
    for (let index = 0; index < 10_000; index++) ner.extract((messages[index % messages.length] as Labelled).text);
  };
  extractAll();
  return {
    contacts,
    corrections: corrections.length,
    "personalize, ms": personalize,
    "slowest correct, ms": Math.max(0, ...corrections),
    "load, ms": await milliseconds(() => load(lang, { profile })),
    "10,000 extracts, ms": await milliseconds(extractAll),
    kB: Math.round(profile.length / 1000),
  };
}

const [only, file] = process.argv.slice(2) as [Language?, string?];
const read = (lang: Language): Labelled[] => (file ? readLabelled(file) : readWritten(lang, "held-out.txt"));
for (const lang of only ? [only] : languages) {
  const messages = read(lang);
  console.log(`${lang}, ${messages.length} messages`);
  console.table({ ...(await oneCorrection(lang, messages)), ...(await wholeProfile(lang, messages)) });
}
const timed = only ?? "en";
const speeds: Record<string, number>[] = [];
for (const contacts of [0, 5_000, 50_000]) speeds.push(await speed(timed, read(timed), contacts));
console.table(speeds);
