import { readFileSync } from "node:fs";
import type { Example, Studio } from "../pkg/src/studio.ts";

/** The examples of a file in any format that the studio reads. */
export function readExamples(studio: Studio, path: string): Example[] {
  const { records, problems } = studio.importCorpus([{ name: path, bytes: readFileSync(path) }]);
  const [problem] = problems;
  if (problem) throw new Error(`${problem.file}:${problem.line}: ${problem.message}`);
  return records;
}
