/**
 * `npm run bench:real -- DATA` scores the package and its peers on the text that people wrote in DATA/bench, and shows
 * how often entities of each confidence are right.
 */
import { join, resolve } from "node:path";
import { pathToFileURL } from "node:url";
import { casual } from "chrono-node/en";
import nlp from "compromise";
import { type CountryCode, findPhoneNumbersInText } from "libphonenumber-js";
import { type Language, languages, load, type Span } from "../pkg/dist/index.js";
import { readJsonl } from "./labelled.ts";

interface Row {
  text: string;
  lang: Language;
  now?: string;
  region?: CountryCode;
  spans: (Span & { optional?: boolean })[];
}
type Found = Span & { confidence?: number };

const REAL = [...languages, "notices"].map((name) => `real/${name}`);
const NAMES = ["PER", "LOC", "ORG"];
const PEERS_LABELS = [...NAMES, "DATE", "TIME", "PHONE"];
const CONFIDENCES = [0.99, 0.9, 0.7, 0.5, 0];

const [folder] = process.argv.slice(2);
if (!folder) throw new Error("name the folder that holds bench/");
const bench = resolve(process.env.INIT_CWD ?? ".", folder, "bench");
const { score } = await import(pathToFileURL(join(bench, "score.mjs")).href);
const read = (set: string): Row[] => readJsonl(join(bench, `${set}.jsonl`));
const ners = new Map(await Promise.all(languages.map(async (lang) => [lang, await load(lang)] as const)));

const ours = ({ text, lang, now, region }: Row): Found[] => ners.get(lang)?.extract(text, { now, region }) ?? [];

/** compromise's names, chrono-node's dates and times, and libphonenumber-js's numbers. */
function peers({ text, now = "2027-03-10T09:00", region }: Row): Found[] {
  const doc = nlp(text);
  const names = Object.entries({ PER: doc.people(), LOC: doc.places(), ORG: doc.organizations() }).flatMap(
    ([label, found]) =>
      found.json({ offset: true }).map(({ terms }: { terms: { offset: { start: number; length: number } }[] }) => {
        const [first, last] = [terms[0]?.offset, terms.at(-1)?.offset];
        return { start: first?.start, end: (last?.start ?? 0) + (last?.length ?? 0), label };
      }),
  );
  const times = casual.parse(text, new Date(now)).map(({ index, text, start }) => ({
    start: index,
    end: index + text.length,
    label: start.isCertain("hour") ? "TIME" : "DATE",
  }));
  const phones = findPhoneNumbersInText(text, region);
  return [
    ...names,
    ...times,
    ...phones.map(({ startsAt, endsAt }) => ({ start: startsAt, end: endsAt, label: "PHONE" })),
  ];
}

/** Gold offsets count code points. */
function inCodePoints(find: (row: Row) => Found[], row: Row): Found[] {
  const points = (offset: number): number => [...row.text.slice(0, offset)].length;
  return find(row).map((span) => ({ ...span, start: points(span.start), end: points(span.end) }));
}

function scoreOn(rows: Row[], find: (row: Row) => Found[], labels?: string[]): Record<string, number> {
  const isScored = ({ label, optional }: Row["spans"][number]): boolean =>
    optional || !labels || labels.includes(label);
  return score(
    rows.map(({ spans }) => ({ spans: spans.filter(isScored) })),
    rows.map((row) => ({ spans: inCodePoints(find, row) })),
  );
}

function compare(set: string): object {
  const rows = read(set);
  const [our, their] = [ours, peers].map((find) => scoreOn(rows, find, PEERS_LABELS));
  return {
    set,
    lines: rows.length,
    all: scoreOn(rows, ours).f1,
    names: scoreOn(rows, ours, NAMES).f1,
    "peers' names": scoreOn(rows, peers, NAMES).f1,
    "six labels": `${our?.f1} (${our?.f1Overlap})`,
    "peers' six": `${their?.f1} (${their?.f1Overlap})`,
  };
}

function reliability(rows: Row[]): object[] {
  const scored = new Set(rows.flatMap(({ spans }) => spans.map(({ label }) => label)));
  const verdicts = rows.flatMap((row) =>
    inCodePoints(ours, row)
      .filter(({ label }) => scored.has(label))
      .filter(({ start, end }) => !row.spans.some((gold) => gold.optional && gold.start < end && start < gold.end))
      .map(({ start, end, label, confidence = 0 }) => ({
        from: CONFIDENCES.find((least) => confidence >= least),
        isRight: row.spans.some((gold) => gold.start === start && gold.end === end && gold.label === label),
      })),
  );
  return CONFIDENCES.map((from) => {
    const these = verdicts.filter((verdict) => verdict.from === from);
    const right = these.filter(({ isRight }) => isRight).length;
    return { from, entities: these.length, "right %": Math.round((1000 * right) / these.length) / 10 };
  });
}

console.table([...REAL, "people/en-web", "people/en-tweets"].map(compare));
console.log("All of real/", scoreOn(REAL.flatMap(read), ours));
console.table(reliability(REAL.flatMap(read)));
