/**
 * Writes IANA's top-level domains, as the `tlds` package keeps them, and marks those that people also write as words:
 *   npx tsx scripts/top-level-domains.ts > src/text/top-level-domains.txt
 */
import { readFileSync } from "node:fs";
import { createRequire } from "node:module";

/** How many of a language's commonest words can follow a full stop that has no space after it. */
const COMMON_WORDS = 600;
const CHAT_WORDS = ["lol", "wtf", "wow", "fyi", "prof", "tel"];
/** These far more often end a file's name, and are left out. After `www` or a scheme, any ending will do. */
const FILE_ENDINGS = ["java", "md", "mov", "pid", "py", "run", "save", "sh", "so", "zip"];

const require = createRequire(import.meta.url);
const domains: string[] = require("tlds");
const { version }: { version: string } = require("tlds/package.json");

const commonest = (lang: string): string[] =>
  readFileSync(new URL(`../models/${lang}/lists/WORD-common.txt`, import.meta.url), "utf8").split("\n", COMMON_WORDS);
const words = new Set([...["en", "sv", "fil", "hi-en"].flatMap(commonest), ...CHAT_WORDS]);

// Any two letters can be a word in text-speak.
console.log(`# Written by scripts/top-level-domains.ts from tlds ${version} (MIT), which follows IANA's list.`);
for (const domain of domains.filter((domain) => /^[a-z]+$/.test(domain) && !FILE_ENDINGS.includes(domain)).sort())
  console.log(domain.length === 2 || words.has(domain) ? `${domain}?` : domain);
