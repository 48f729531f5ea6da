import type { CorpusFormat, ImportFormat, OffsetUnit } from "whowhen/studio";

export const CORPUS_FORMATS: Record<CorpusFormat, string> = {
  jsonl: "whowhen JSONL",
  conll: "CoNLL",
  doccano: "doccano",
  "label-studio": "Label Studio",
  prodigy: "Prodigy",
  spacy: "spaCy",
  brat: "brat",
};

export const IMPORT_FORMATS: Record<ImportFormat, string> = {
  lines: "Text, a message on each line",
  paragraphs: "Text, by paragraph",
  sentences: "Text, by sentence",
  csv: "A table: CSV or tab-separated",
  ...CORPUS_FORMATS,
  "hugging-face": "Hugging Face tokens and tags",
};

/** The formats in which a message that nobody has read would pass for one with nothing in it. */
export const ONLY_CONFIRMED: CorpusFormat[] = ["conll", "brat"];

export const OFFSET_UNITS: Record<OffsetUnit, string> = {
  "code-points": "Code points, as in Python",
  "utf-16": "UTF-16 units, as in JavaScript",
};
