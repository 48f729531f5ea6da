/** What a project is made of. The database and backups both hold these shapes. */
import * as v from "valibot";

const count = v.pipe(v.number(), v.integer(), v.minValue(0));
const extra = v.exactOptional(v.record(v.string(), v.unknown()));

const markSchema = v.object({
  start: count,
  end: count,
  label: v.string(),
  /** Proposed by a model or a file, and not yet accepted by the user. */
  suggested: v.exactOptional(v.literal(true)),
  extra,
});

const labelling = {
  spans: v.array(markSchema),
  confirmed: v.boolean(),
  /** The labels that were looked for, where its file said that not all were. */
  labels: v.exactOptional(v.array(v.string())),
};

export const messageSchema = v.pipe(
  v.object({
    text: v.string(),
    ...labelling,
    /** Where the user has removed a span, and so wants no suggestion. */
    dismissed: v.exactOptional(v.array(v.object({ start: count, end: count }))),
    /** The time of the import that added it. */
    source: v.exactOptional(count),
    /** What it was before a later import labelled it, until the user edits it. */
    earlier: v.exactOptional(v.object({ source: count, ...labelling })),
    extra,
  }),
  v.check(({ text, spans }) =>
    spans.every(({ start, end }, at) => start >= (spans[at - 1]?.end ?? 0) && start < end && end <= text.length),
  ),
);

export const settingsSchema = v.object({
  name: v.string(),
  lang: v.string(),
  base: v.picklist(["shipped", "nothing"]),
  labels: v.array(v.object({ name: v.string(), hue: v.number(), key: v.string() })),
  /** The project's name for each shipped label that has been renamed or merged. */
  renamed: v.record(v.string(), v.string()),
  /** Each is known by its time, and has the labels that it brought. */
  imports: v.array(v.object({ time: count, name: v.string(), labels: v.array(v.string()) })),
  patterns: v.array(v.object({ label: v.string(), regex: v.string() })),
  order: v.picklist(["least-sure", "file"]),
  rulesOff: v.array(v.string()),
  /** Held-out F1 after each training. */
  curve: v.array(v.object({ confirmed: count, f1: v.number() })),
});

/** A message that both annotators have confirmed. */
export const pairSchema = v.object({
  index: count,
  /** The user's spans before any difference was settled. Format 1 did not keep them. */
  mine: v.exactOptional(v.array(markSchema)),
  theirs: v.array(markSchema),
  /** The differences where the user kept their own spans, each as `start-end`. */
  kept: v.array(v.string()),
});

export const comparisonSchema = v.object({
  file: v.string(),
  /** The agreement when the file was opened, before any difference was settled. */
  f1: v.number(),
  kappa: v.number(),
  /** How many of the file's messages are not confirmed on both sides. */
  unmatched: count,
  pairs: v.array(pairSchema),
  /** Those of the files that were open before, in case one is opened again. */
  earlierPairs: v.array(pairSchema),
});

export type Mark = v.InferOutput<typeof markSchema>;
export type Message = v.InferOutput<typeof messageSchema>;
export type Settings = v.InferOutput<typeof settingsSchema>;
export type Pair = v.InferOutput<typeof pairSchema>;
export type Comparison = v.InferOutput<typeof comparisonSchema>;
export type ProjectLabel = Settings["labels"][number];
export type Project = Settings & { id: number };

export interface Range {
  start: number;
  end: number;
}

/** A message's new state, by its place in the project. */
export interface Change {
  index: number;
  message: Message;
}
