/** Works out what an import would do to a project, without doing it. */
import type { CorpusRecord, ImportFormat } from "whowhen/studio";
import type { Change, Mark, Message, Settings } from "../store/schema.ts";
import { confirm, sameSpan, sameSpans, withSuggestions } from "../store/spans.ts";
import { carrySpans, dealer, unspaced } from "./matching.ts";

const LONGEST_MESSAGE = 50_000;
const WITHOUT_SPACING: ImportFormat[] = ["conll", "hugging-face"];
/** What corpora call the same label, in lower case. */
const SYNONYMS = [
  ["per", "person"],
  ["loc", "location", "place"],
  ["org", "organization", "organisation", "corporation"],
];

/** For each of a file's labels, the project's name for it, or "" to leave its spans out. */
export type LabelMap = ReadonlyMap<string, string>;

export interface ImportPlan {
  /** The messages that the project lacks. */
  fresh: Message[];
  /** Those that it has already. */
  known: Message[];
  /** The file's spans, on messages that the user has not labelled. */
  labelled: Change[];
  /** The file's spans, on messages that the user has labelled otherwise. */
  disputed: Change[];
}

export function labelsOf(messages: readonly Pick<CorpusRecord, "spans">[]): string[] {
  return [...new Set(messages.flatMap(({ spans }) => spans.map(({ label }) => label)))];
}

/** The project's label that plainly means the same as a file's, or else the file's own. */
export function likelyLabel(name: string, { labels, renamed }: Settings): string {
  const names = labels.map((label) => label.name);
  if (names.includes(name)) return name;
  const spellings = SYNONYMS.find((words) => words.includes(name.toLowerCase())) ?? [name.toLowerCase()];
  const meansSame = (other: string): boolean => spellings.includes(other.toLowerCase());
  return names.find(meansSame) ?? Object.entries(renamed).find(([shipped]) => meansSame(shipped))?.[1] ?? name;
}

/** The spans of a record that nobody has checked are suggestions. */
export function toMessages(records: readonly CorpusRecord[], names: LabelMap): Message[] {
  const long = records.findIndex(({ text }) => text.length > LONGEST_MESSAGE);
  if (long >= 0) {
    const limit = LONGEST_MESSAGE.toLocaleString("en");
    throw new Error(`Message ${long + 1} has over ${limit} characters. Cut the text by line or by sentence.`);
  }
  const nameOf = (label: string): string => names.get(label) ?? label;
  return records.map(({ spans, labels, ...record }) => ({
    ...record,
    spans: spans
      .map((span) => ({ ...span, label: nameOf(span.label), ...(!record.confirmed && { suggested: true as const }) }))
      .filter(({ label }) => label),
    ...(labels && { labels: [...new Set(labels.map(nameOf))].filter(Boolean) }),
  }));
}

/** A message of the project with what a file says of the same text, unless that is nothing new. */
function withFileSpans(message: Message, record: Message): Message | undefined {
  const spans = carrySpans(record, message.text);
  if (record.confirmed) {
    if (message.confirmed && sameSpans(message.spans, spans)) return undefined;
    return { ...confirm(message, spans), ...(record.labels && { labels: record.labels }) };
  }
  const offered = withSuggestions(message, spans);
  return offered.length > message.spans.length ? { ...message, spans: offered } : undefined;
}

export function planImport(own: readonly Message[], incoming: readonly Message[], format: ImportFormat): ImportPlan {
  const keyOf = WITHOUT_SPACING.includes(format) ? unspaced : String;
  const keys = new Set(own.map(({ text }) => keyOf(text)));
  const plan: ImportPlan = { fresh: [], known: [], labelled: [], disputed: [] };
  for (const message of incoming) plan[keys.has(keyOf(message.text)) ? "known" : "fresh"].push(message);
  const take = dealer(plan.known, keyOf);
  for (const [index, message] of own.entries()) {
    const record = take(message.text);
    const changed = record && withFileSpans(message, record);
    if (!changed) continue;
    const isLost = (span: Mark): boolean => !span.suggested && !changed.spans.some((other) => sameSpan(span, other));
    const isOverruled = message.confirmed || message.spans.some(isLost);
    plan[isOverruled ? "disputed" : "labelled"].push({ index, message: changed });
  }
  return plan;
}
