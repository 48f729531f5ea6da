import { readdirSync, readFileSync } from "node:fs";
import type { Language, Span } from "../pkg/src/types.ts";

export interface Labelled {
  text: string;
  spans: Span[];
}

/** The model-written messages of a language: those of one file, such as `held-out.txt`, or all. */
export function readWritten(lang: Language, name?: string): Labelled[] {
  const folder = new URL(`../models/${lang}/messages/`, import.meta.url);
  const lines = (name ? [name] : readdirSync(folder)).flatMap((file) =>
    readFileSync(new URL(file, folder), "utf8").split("\n"),
  );
  return lines.filter((line) => /^[ACO] /.test(line)).map(parseWritten);
}

function parseWritten(line: string): Labelled {
  const spans: Span[] = [];
  let shift = 0;
  const written = line.slice(2).replaceAll("\\n", "\n");
  const text = written.replace(/\[([^[\]|]+)\|([A-Z]+)[^[\]]*\]/g, (markup, words, label, at) => {
    spans.push({ start: at - shift, end: at - shift + words.length, label });
    shift += markup.length - words.length;
    return words;
  });
  return { text, spans };
}

export function parseJsonl<Row>(jsonl: string): Row[] {
  return jsonl
    .trim()
    .split("\n")
    .map((line) => JSON.parse(line));
}

export const readJsonl = <Row>(file: string | URL): Row[] => parseJsonl(readFileSync(file, "utf8"));

/** The messages of a file: JSONL with `text`, or one a line, where anything before a tab is left out. */
export function readTexts(file: string): string[] {
  const lines = new TextDecoder()
    .decode(readFileSync(file))
    .split(/\r?\n/)
    .filter((line) => line.trim());
  return lines.map((line) => (line.startsWith('{"') ? JSON.parse(line).text : line.slice(line.indexOf("\t") + 1)));
}
