import type { Span } from "whowhen";
import { type CorpusRecord, type Imported, loadStudio } from "whowhen/studio";
import { database, readMessages, readProject, write } from "../store/database.ts";
import { readCorpus } from "./corpus.ts";

/** What there is to say about how a file was read. */
export type Remarks = Omit<Imported, "records">;

/** CoNLL does not keep spacing, so texts are matched without it. */
const unspaced = (text: string): string => text.replace(/\s/g, "");

/** A record's spans on a text that differs from the record's in spacing alone. */
function carrySpans(record: CorpusRecord, text: string): Span[] {
  if (record.text === text) return record.spans.map(({ start, end, label }) => ({ start, end, label }));
  const offsets = Array.from(text.matchAll(/\S/g), ({ index }) => index);
  const before = (offset: number): number => unspaced(record.text.slice(0, offset)).length;
  return record.spans
    .map(({ start, end, label }) => ({
      start: offsets[before(start)] ?? text.length,
      end: (offsets[before(end) - 1] ?? -1) + 1,
      label,
    }))
    .filter(({ start, end }) => start < end);
}

/** Pairs a second annotator's confirmed messages with the project's, and stores the result. */
export async function compareWith(project: number, files: File[]): Promise<Remarks> {
  const { records, ...remarks } = await readCorpus(files);
  const waiting = new Map<string, CorpusRecord[]>();
  for (const record of records.filter(({ confirmed }) => confirmed).reverse()) {
    const key = unspaced(record.text);
    if (!waiting.get(key)?.push(record)) waiting.set(key, [record]);
  }
  const pairs = (await readMessages(project)).flatMap(({ text, spans, confirmed }, index) => {
    const record = confirmed && waiting.get(unspaced(text))?.pop();
    return record ? [{ index, text, first: spans, second: carrySpans(record, text) }] : [];
  });
  const file = files.map(({ name }) => name).join(", ");
  if (pairs.length === 0) throw new Error(`No message is confirmed both here and in ${file}.`);
  const { f1, kappa } = (await loadStudio()).agreement(pairs, (await readProject(project)).lang);
  const theirs = pairs.map(({ index, second }) => ({ index, spans: second }));
  const unmatched = records.length - pairs.length;
  await write(() => database.comparisons.put({ file, f1, kappa, unmatched, theirs, kept: [] }, project));
  return remarks;
}
