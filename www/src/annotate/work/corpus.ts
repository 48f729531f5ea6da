/** Brings files into a project and out of it. The formats themselves are the studio's work. */
import { unzipSync, zipSync } from "fflate";
import {
  type CorpusFile,
  type CorpusFormat,
  type CorpusRecord,
  type Imported,
  type ImportOptions,
  loadStudio,
} from "whowhen/studio";
import { appendMessages, database, readMessages, readProject, write } from "../store/database.ts";
import { withLabels } from "../store/labels.ts";
import type { Message } from "../store/schema.ts";
import { accepted } from "../store/spans.ts";

const MOST_MEGABYTES = 100;
const MOST_LABELS = 100;
const LONGEST_MESSAGE = 50_000;
const SAMPLE_LENGTH = 3;

export interface ImportPreview extends Omit<Imported, "records"> {
  sample: Message[];
  messages: number;
  confirmed: number;
  /** How many of the messages the project has already. */
  known: number;
  newLabels: string[];
}

async function unpack(files: readonly File[]): Promise<CorpusFile[]> {
  let total = 0;
  const admit = (bytes: number): true => {
    total += bytes;
    if (total > MOST_MEGABYTES * 1e6) throw new Error(`One import takes at most ${MOST_MEGABYTES} MB. Split the file.`);
    return true;
  };
  const unpacked: CorpusFile[][] = [];
  for (const file of files) {
    admit(file.size);
    const bytes = new Uint8Array(await file.arrayBuffer());
    unpacked.push(/\.zip$/i.test(file.name) ? unzip(file.name, bytes, admit) : [{ name: file.name, bytes }]);
  }
  return unpacked.flat();
}

function unzip(name: string, zip: Uint8Array, admit: (bytes: number) => true): CorpusFile[] {
  const folderOrHidden = /\/$|(^|\/)\./;
  try {
    const entries = unzipSync(zip, { filter: (file) => !folderOrHidden.test(file.name) && admit(file.originalSize) });
    return Object.entries(entries).map(([name, bytes]) => ({ name, bytes }));
  } catch (error) {
    throw new Error(`${name} could not be unpacked: ${(error as Error).message}`);
  }
}

export async function readCorpus(files: readonly File[], options?: ImportOptions): Promise<Imported> {
  return (await loadStudio()).importCorpus(await unpack(files), options);
}

/** The spans of a record that nobody has checked are suggestions. */
function toMessage({ spans, labels, ...record }: CorpusRecord): Message {
  return {
    ...record,
    spans: spans.map((span) => (record.confirmed ? span : { ...span, suggested: true })),
    ...(labels && { labels: [...labels] }),
  };
}

function labelsOf(messages: readonly Message[]): string[] {
  return [...new Set(messages.flatMap(({ spans }) => spans.map(({ label }) => label)))];
}

function toMessages(records: readonly CorpusRecord[]): Message[] {
  const long = records.findIndex(({ text }) => text.length > LONGEST_MESSAGE);
  if (long >= 0) {
    const limit = LONGEST_MESSAGE.toLocaleString("en");
    throw new Error(`Message ${long + 1} has over ${limit} characters. Cut the text by line or by sentence.`);
  }
  const messages = records.map(toMessage);
  const labels = labelsOf(messages).length;
  if (labels > MOST_LABELS) throw new Error(`The file has ${labels} labels, and the limit is ${MOST_LABELS}.`);
  return messages;
}

async function unknownTo(project: number, messages: readonly Message[]): Promise<Message[]> {
  const known = new Set((await readMessages(project)).map(({ text }) => text));
  return messages.filter(({ text }) => !known.has(text));
}

export async function previewImport(project: number, files: File[], options: ImportOptions): Promise<ImportPreview> {
  const { records, ...imported } = await readCorpus(files, options);
  const messages = toMessages(records);
  const { labels } = await readProject(project);
  // Only a span after an emoji shows whether offsets are counted rightly.
  const inDoubt = imported.assumedOffsets ?? options.offsets;
  const shifting = messages.filter(
    ({ text, spans }) => inDoubt && /[\u{10000}-\u{10ffff}]/u.test(text.slice(0, spans.at(-1)?.end ?? 0)),
  );
  return {
    ...imported,
    sample: (shifting.length > 0 ? shifting : messages).slice(0, SAMPLE_LENGTH),
    messages: messages.length,
    confirmed: messages.filter(({ confirmed }) => confirmed).length,
    known: messages.length - (await unknownTo(project, messages)).length,
    newLabels: labelsOf(messages).filter((name) => labels.every((label) => label.name !== name)),
  };
}

/** Adds all the messages or none, and gives their number. */
export async function importFiles(
  project: number,
  files: File[],
  options: ImportOptions,
  skipKnown: boolean,
): Promise<number> {
  const all = toMessages((await readCorpus(files, options)).records);
  const messages = skipKnown ? await unknownTo(project, all) : all;
  await write(async () => {
    const { labels } = await readProject(project);
    await database.projects.update(project, { labels: withLabels(labels, labelsOf(messages)) });
    await appendMessages(project, messages);
  });
  return messages.length;
}

/** One file to download: the format's own, or a zip where the format has many. */
export async function exportProject(
  project: number,
  format: CorpusFormat,
  onlyConfirmed: boolean,
): Promise<CorpusFile> {
  const { lang } = await readProject(project);
  const records = (await readMessages(project))
    .filter(({ confirmed }) => confirmed || !onlyConfirmed)
    .map(({ dismissed: _, spans, ...message }): CorpusRecord => ({ ...message, spans: spans.map(accepted) }));
  const files = (await loadStudio()).exportCorpus(records, format, lang);
  if (files.length === 1 && files[0]) return files[0];
  return { name: `${format}.zip`, bytes: zipSync(Object.fromEntries(files.map(({ name, bytes }) => [name, bytes]))) };
}
