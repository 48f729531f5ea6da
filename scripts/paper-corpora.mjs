// Turns two public corpora into files that `whowhen experiment` reads, on standard output. See docs/papers.md.
import { readFileSync } from "node:fs";
import Papa from "papaparse";

const MASSIVE_LABELS = { person: "PER", artist_name: "PER", place_name: "LOC", date: "DATE", time: "TIME" };

/** MASSIVE's JSONL, with `[slot : words]` in `annot_utt`, as ours. */
function massive(source) {
  const convert = (line) => {
    const record = { text: "", spans: [] };
    for (const [piece, slot, words] of JSON.parse(line).annot_utt.matchAll(/\[(\w+) : ([^\]]+)\]|[^[]+/g)) {
      const start = [...record.text].length;
      record.text += words ?? piece;
      if (slot in MASSIVE_LABELS)
        record.spans.push({ start, end: [...record.text].length, label: MASSIVE_LABELS[slot] });
    }
    return `${JSON.stringify(record)}\n`;
  };
  return source.trim().split("\n").map(convert).join("");
}

/** The table of Singh et al., with a token in each row and a blank row after each tweet, as CoNLL columns. */
function singh(source) {
  const { data } = Papa.parse(source, { header: true });
  return data.map(({ Word, Tag }) => (Tag ? `${Word}\t${Tag === "Other" ? "O" : Tag.toUpperCase()}\n` : "\n")).join("");
}

const [format, file] = process.argv.slice(2);
const convert = { massive, singh }[format];
if (convert && file) process.stdout.write(convert(readFileSync(file, "utf8")));
else {
  console.error("usage: node scripts/paper-corpora.mjs massive|singh FILE > OUT");
  process.exitCode = 2;
}
