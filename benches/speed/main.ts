/**
 * `npm run bench [-- MESSAGES]` times `extract` and `triage` beside their peers in Node and in Chromium, then a cold
 * start, the other languages and the download. Without a file, it reads the model-written English messages.
 */
import { execFileSync } from "node:child_process";
import { mkdtempSync, readFileSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join, resolve } from "node:path";
import { fileURLToPath } from "node:url";
import { build, preview, transformWithEsbuild } from "vite";
import { type Language, languages, load } from "../../pkg/dist/index.js";
import { launchChromium } from "../../tests/browser/site.ts";
import { readTexts, readWritten } from "../labelled.ts";
import { CONTESTANTS, race, WARM_UP } from "./contestants.ts";
import { downloadSizes } from "./sizes.ts";

const here = fileURLToPath(new URL(".", import.meta.url));
const LOCAL = { host: "127.0.0.1", port: 0 };
/** Only an isolated page has a clock that counts microseconds. */
const FINE_CLOCK = { "Cross-Origin-Opener-Policy": "same-origin", "Cross-Origin-Embedder-Policy": "require-corp" };
const COLD_STARTS = 9;
const round = (value: number): number => Number(value.toPrecision(3));

/** Prints each time beside its ratio to the first. */
function show(title: string, unit: string, times: Record<string, number>): void {
  const [first = Number.NaN] = Object.values(times);
  const row = (time: number): object => ({ [unit]: round(time), "times the first": round(time / first) });
  console.log(title);
  console.table(Object.fromEntries(Object.entries(times).map(([name, time]) => [name, row(time)])));
}

async function raceInChromium(texts: string[]): Promise<Record<string, number>> {
  const outDir = mkdtempSync(join(tmpdir(), "whowhen-bench-"));
  // Vite cannot follow the wildcards in chrono-node's exports.
  const alias = { "chrono-node/en": fileURLToPath(import.meta.resolve("chrono-node/en")) };
  await build({
    root: here,
    configFile: false,
    logLevel: "error",
    resolve: { alias },
    build: { outDir, emptyOutDir: true },
  });
  const browser = await launchChromium();
  const server = await preview({ configFile: false, build: { outDir }, preview: { ...LOCAL, headers: FINE_CLOCK } });
  try {
    const page = await browser.newPage();
    await page.goto(String(server.resolvedUrls?.local[0]));
    return await page.evaluate((texts) => (window as unknown as { race: typeof race }).race(texts), texts);
  } finally {
    await Promise.all([browser.close(), server.close()]);
    rmSync(outDir, { recursive: true });
  }
}

/** Milliseconds from the import to the first result: the median of some new processes, which take turns. */
async function coldStarts(text: string): Promise<Record<string, number>> {
  const source = join(here, "contestants.ts");
  const { code } = await transformWithEsbuild(readFileSync(source, "utf8"), source);
  const coldStart = (name: string): number => {
    const input = `${code}
      const began = performance.now();
      (await CONTESTANTS[${JSON.stringify(name)}]())([${JSON.stringify(text)}]);
      const took = performance.now() - began;
      console.log(String(took));`;
    return Number(execFileSync(process.execPath, ["--input-type=module"], { input, cwd: here }));
  };
  const names = Object.keys(CONTESTANTS);
  const rounds = Array.from({ length: COLD_STARTS }, () => names.map(coldStart));
  const median = (index: number): number =>
    rounds.map((times) => times[index] ?? 0).sort((a, b) => a - b)[COLD_STARTS >> 1] ?? 0;
  return Object.fromEntries(names.map((name, index) => [name, median(index)]));
}

/** Nanoseconds a character, over the later half of a language's model-written messages. */
async function timeLanguage(lang: Language): Promise<[Language, number]> {
  const [ner, texts] = [await load(lang), readWritten(lang).map(({ text }) => text)];
  const timed = texts.splice(texts.length >> 1);
  for (let count = 0; count < 4 * WARM_UP; count++) ner.extract(texts[count % texts.length] as string);
  const start = performance.now();
  for (const text of timed) ner.extract(text);
  return [lang, (1e6 * (performance.now() - start)) / timed.join("").length];
}

const file = process.argv[2];
const texts = file ? readTexts(resolve(process.env.INIT_CWD ?? ".", file)) : readWritten("en").map(({ text }) => text);
if (texts.length <= WARM_UP) throw new Error(`it takes over ${WARM_UP} messages, since so many are for warming up`);
console.log(`${texts.length} messages of ${Math.round(texts.join("").length / texts.length)} characters on average\n`);
show(`In Node ${process.versions.node}`, "µs a message", await race(texts));
await raceInChromium(texts).then(
  (times) => show("In Chromium", "µs a message", times),
  (error: Error) => console.log(`Not timed in Chromium: ${error.message}`),
);
show("Import, load and first result, in Node", "ms", await coldStarts("meet sara at nandos tmrw 6pm"));
show("Each language", "ns a character", Object.fromEntries(await Promise.all(languages.map(timeLanguage))));
console.log("The download for English, in bytes, gzipped");
console.table(await downloadSizes());
