/**
 * Scores `detect` and triage's kinds, and times triage: `npm run bench:triage -- FILE…`. Each file is JSONL with `text`
 * and `lang`, and perhaps `now`, `region` and `kind`. The timing repeats the first file to 100,000 messages.
 */
import { basename } from "node:path";
import { type Language, load, type MessageKind } from "../pkg/src/index.ts";
import { readJsonl } from "./labelled.ts";

interface Row {
  text: string;
  lang: Language;
  now?: string;
  region?: string;
  kind?: MessageKind;
}

const START = "2027-03-10T09:00";
const paths = process.argv.slice(2);
if (paths.length === 0) throw new Error("name one or more JSONL files of messages");
const percent = (part: number, whole: number): number => Math.round((1000 * part) / whole) / 10;

const scores: Record<string, object> = {};
for (const path of paths) {
  const rows = readJsonl<Row>(path);
  const ner = await load((rows[0] as Row).lang);
  const known = rows.filter(({ kind }) => kind);
  const kindOf = ({ text, now, region }: Row) => ner.triage([{ text, time: now ?? START }], { region })[0]?.kind;
  const found = known.map(kindOf);
  const f1 = (wanted: MessageKind): number => {
    const gold = known.filter(({ kind }) => kind === wanted);
    const right = known.filter(({ kind }, index) => kind === wanted && found[index] === wanted);
    return percent(2 * right.length, gold.length + found.filter((kind) => kind === wanted).length);
  };
  const detected = percent(rows.filter(({ text, lang }) => ner.detect(text) === lang).length, rows.length);
  scores[basename(path)] = {
    messages: rows.length,
    "detect %": detected,
    appointment: f1("appointment"),
    callback: f1("callback"),
  };
}
console.table(scores);

const rows = readJsonl<Row>(paths[0] as string);
const ner = await load((rows[0] as Row).lang);
for (const [count, threads] of [
  [10_000, 1],
  [100_000, 1],
  [100_000, 1000],
] as const) {
  const messages = Array.from({ length: count }, (_, index) => ({
    text: (rows[index % rows.length] as Row).text,
    time: new Date(Date.parse(START) + index * 60_000),
    from: `sender ${index % 2}`,
    thread: `thread ${index % threads}`,
  }));
  const triage = cpuTime(() => ner.triage(messages));
  const extract = cpuTime(() => messages.map(({ text, time }) => ner.extract(text, { now: time })));
  console.log(`${count} messages in ${threads} threads: ${triage} ms of CPU time, and ${extract} ms only to extract`);
}

function cpuTime(run: () => void): number {
  const before = process.cpuUsage();
  run();
  const { user, system } = process.cpuUsage(before);
  return Math.round((user + system) / 1000);
}
