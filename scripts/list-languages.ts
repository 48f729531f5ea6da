/** Writes `pkg/src/shipped.ts`, the wrapper's list of the models in `models/`, in the order that `build.rs` gives them. */
import { existsSync, readdirSync, readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { fileURLToPath } from "node:url";

const models = fileURLToPath(new URL("../models", import.meta.url));
const has = (path: string): boolean => existsSync(join(models, path));
const listed = readFileSync(join(models, "order.txt"), "utf8").split(/\r?\n/);
const names = [...new Set([...listed, ...readdirSync(models).sort()])];
const rows = names
  .filter((lang) => has(`${lang}.model`) && has(`${lang}/patterns.txt`))
  .map((lang) => {
    const key = /^\w+$/.test(lang) ? lang : `"${lang}"`;
    return `  ${key}: (): URL => new URL("../../models/${lang}.model", import.meta.url),\n`;
  });

writeFileSync(
  new URL("../pkg/src/shipped.ts", import.meta.url),
  `// Written by scripts/list-languages.ts.

/** Where each shipped model is. Bundlers find these addresses only when they are written out. */
export const MODEL_URLS = {
${rows.join("")}};
`,
);
