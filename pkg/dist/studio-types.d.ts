import type { Language, Span } from "./types.js";
/** A span with whatever else its file said of it, such as a `value`, which is written back on export. */
export interface ExampleSpan extends Span {
    extra?: Record<string, unknown>;
}
/** A text with its spans, in order and not overlapping. Offsets are UTF-16 units, whatever a file used. */
export interface Example {
    text: string;
    spans: readonly ExampleSpan[];
    /** The labels that were looked for. Others are unknown here, not absent. By default, all. */
    labels?: readonly string[];
}
/** An example as a file holds it. */
export interface CorpusRecord extends Example {
    /** Whether a person has checked it. Plain text, predictions and rejected tasks are not confirmed. */
    confirmed: boolean;
    /** The record's other fields, such as `id` or `meta`, which are written back where a format can hold them. */
    extra?: Record<string, unknown>;
}
export interface UserPattern {
    label: string;
    /** In the syntax of Rust's regex crate. Case counts, unless it starts with `(?i)`. A capture group marks the span. */
    regex: string;
}
export interface TrainOptions {
    /** A language's code, such as `de`. It decides the units: syllables for `ko`, otherwise words. */
    lang: string;
    /** The labels that the model gives. By default, those of the examples, the patterns and `base`. */
    labels?: readonly string[] | undefined;
    /** A model to start from, such as {@link Studio.shippedModel} gives. By default, nothing. */
    base?: Uint8Array | undefined;
    /** New names for labels of `base`, such as `{ PER: "PERSON" }`. Labels that get the same name are merged. */
    renamed?: Readonly<Record<string, string>> | undefined;
    /** Whatever one of these matches gets its label. */
    patterns?: readonly UserPattern[] | undefined;
    /** Called as the work goes on, with the part that is done, from 0 to 1. */
    onProgress?: ((done: number) => void) | undefined;
}
/** Exact-match scores, from 0 to 1. */
export interface Score {
    precision: number;
    recall: number;
    f1: number;
    /** How many spans the examples hold. */
    support: number;
}
export interface Evaluation extends Score {
    labels: (Score & {
        label: string;
    })[];
}
/** Two annotators' spans on one text. */
export interface AnnotationPair {
    text: string;
    first: readonly Span[];
    second: readonly Span[];
}
export interface Agreement {
    /** Exact span F1 of one annotator against the other. */
    f1: number;
    /** Cohen's κ over the labels of units. */
    kappa: number;
}
/** The formats that are read and written. */
export type CorpusFormat = "jsonl" | "conll" | "doccano" | "label-studio" | "prodigy" | "spacy" | "brat";
/** The formats that are read: those above, Hugging Face's tokens and tags, a table, and plain text cut in one of three ways. */
export type ImportFormat = CorpusFormat | "hugging-face" | "csv" | "lines" | "paragraphs" | "sentences";
export type OffsetUnit = "code-points" | "utf-16";
export interface CorpusFile {
    name: string;
    bytes: Uint8Array;
}
export interface ImportOptions {
    /** By default, worked out from the files' names and content. */
    format?: ImportFormat | undefined;
    /** The column or field that holds the texts, or for tokens their tags: its name, or its place from 0. */
    column?: number | string | undefined;
    /** The names of tags that a file gives as numbers, in their order: `["O", "B-PER", "I-PER"]`. */
    tags?: readonly string[] | undefined;
    /** What offsets count. By default, what the format uses, checked against the spans' text where it is given. */
    offsets?: OffsetUnit | undefined;
}
/** A record that could not be read. */
export interface Problem {
    file: string;
    /** From 1. */
    line: number;
    message: string;
}
export interface Imported {
    format: ImportFormat;
    records: CorpusRecord[];
    /** The bad records, which were left out. */
    problems: Problem[];
    /** Where there is a choice: the names of the columns or fields, and the one that was read. */
    table?: {
        columns: string[];
        column: number;
    };
    /** The unit that was assumed, where the file does not tell and the other unit would give other spans. */
    assumedOffsets?: OffsetUnit;
    /** Whether the tags are numbers, which only the option `tags` can name. */
    numberedTags?: true;
}
/**
 * Training, scoring and corpus formats: what `await loadStudio()` gives. Models are the bytes that `load` accepts.
 * Calls block until they are done, so a page makes the long ones in a worker, and cancels by ending it.
 */
export interface Studio {
    /** The bytes of a shipped model, to train on from. */
    shippedModel(lang: Language): Promise<Uint8Array>;
    /** Trains a model. With no examples, it finds just what `base` and `patterns` find. */
    train(examples: readonly Example[], options: TrainOptions): Uint8Array;
    evaluate(model: Uint8Array, examples: readonly Example[]): Evaluation;
    /** The indexes of all the texts, the one that the model is least sure of first. */
    rank(model: Uint8Array, texts: readonly string[]): Uint32Array;
    /** A model's correction rules in words, in the order in which they apply. */
    rules(model: Uint8Array): string[];
    /** The model without these rules. A rule that it does not have is ignored. */
    withoutRules(model: Uint8Array, rules: readonly string[]): Uint8Array;
    /** Why a regular expression cannot be a pattern, or nothing if it can. */
    checkPattern(regex: string): string | undefined;
    /** The words of a text, or for Korean its syllables. Spaces belong to no unit. */
    units(text: string, lang: string): {
        start: number;
        end: number;
    }[];
    agreement(pairs: readonly AnnotationPair[], lang: string): Agreement;
    /** Reads files of one format. For brat, give each `.txt` with its `.ann`. Throws only if nothing can be read. */
    importCorpus(files: readonly CorpusFile[], options?: ImportOptions): Imported;
    /** Writes one file, or for brat two for each record. `lang` decides the tokens of the formats that have them. */
    exportCorpus(records: readonly CorpusRecord[], format: CorpusFormat, lang: string): CorpusFile[];
}
