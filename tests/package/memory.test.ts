import { execFileSync } from "node:child_process";
import { expect, test } from "vitest";

/** What a program prints as JSON, in a Node of its own. */
function run(program: string, ...flags: string[]): unknown {
  const source = `import { load } from "${new URL("../../pkg/dist/index.js", import.meta.url)}"; ${program}`;
  return JSON.parse(
    execFileSync(process.execPath, [...flags, "--input-type=module", "-e", source], { encoding: "utf8" }),
  );
}

test("extractors that are dropped give their memory back", { timeout: 120_000 }, () => {
  const peak = run(`
    for (let count = 0; count < 300; count++) (await load("en")).extract("see you tomorrow");
    console.log(process.resourceUsage().maxRSS / 1000);`);
  expect(peak).toBeLessThan(300);
});

test("running out of memory is a coded error, and every extractor works afterwards, with its profile", () => {
  const outcome = run(
    `const [ner, other] = [await load("en"), await load("en")];
    ner.personalize({ people: ["Mum"] });
    ner.correct("ab12 is in", [{ start: 0, end: 4, label: "SKU" }]);
    const labels = (each) => each.extract("mum has ab12 tomorrow").map(({ label }) => label);
    let code;
    try { ner.extract("a ".repeat(1_000_000)); } catch (error) { code = error.code; }
    console.log(JSON.stringify([code, labels(ner), labels(other).at(-1)]));`,
    "--wasm-max-mem-pages=400",
  );
  expect(outcome).toEqual(["TOO_LARGE", ["PER", "SKU", "DATE"], "DATE"]);
});

test("a model that does not fit is refused with a code", () => {
  const program = `console.log(JSON.stringify(await load("en").catch((error) => error.code)));`;
  expect(run(program, "--wasm-max-mem-pages=24")).toBe("LOAD_FAILED");
});
