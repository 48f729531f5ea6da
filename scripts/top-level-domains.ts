/**
 * Writes IANA's top-level domains, as the `tlds` package keeps them, and marks those that people also write as words:
 *   npx tsx scripts/top-level-domains.ts > src/text/top-level-domains.txt
 */
import { readFileSync } from "node:fs";
import { createRequire } from "node:module";

/** How many of a language's commonest words can follow a full stop that has no space after it. */
const COMMON_WORDS = 600;
/** Two letters are too often a word in text-speak, or the ending of a file's name. So are these. */
const FILE_ENDINGS = ["zip", "mov", "java", "cab", "map", "run", "new", "save", "prof", "lol", "wtf", "wow", "fyi"];

const require = createRequire(import.meta.url);
const domains: string[] = require("tlds");
const { version }: { version: string } = require("tlds/package.json");

const commonest = (lang: string): string[] =>
  readFileSync(new URL(`../models/${lang}/lists/WORD-common.txt`, import.meta.url), "utf8").split("\n", COMMON_WORDS);
const words = new Set([...["en", "sv", "fil", "hi-en"].flatMap(commonest), ...FILE_ENDINGS]);

console.log(`# Written by scripts/top-level-domains.ts from tlds ${version} (MIT), which follows IANA's list.`);
for (const domain of domains.filter((domain) => /^[a-z]+$/.test(domain)).sort())
  console.log(domain.length === 2 || words.has(domain) ? `${domain}?` : domain);
