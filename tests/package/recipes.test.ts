/** Each recipe of the manual prints what the manual says. */
import { execFileSync } from "node:child_process";
import { readFileSync } from "node:fs";
import { expect, test } from "vitest";

const checkout = new URL("../..", import.meta.url);
const recipes = readFileSync(new URL("docs/recipes.md", checkout), "utf8")
  .split("\n## ")
  .slice(1)
  .map((section) => {
    const block = (language) => section.split(`\`\`\`${language}\n`)[1].split("```")[0];
    return { title: section.split("\n")[0], code: block("js"), printed: block("text") };
  });

test.each(recipes)("$title", ({ code, printed }) => {
  const options = { input: code, cwd: checkout, encoding: "utf8" } as const;
  expect(execFileSync(process.execPath, ["--input-type=module"], options)).toBe(printed);
});
