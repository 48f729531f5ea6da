/**
 * `npm run bench [-- MESSAGES]` times `extract` beside its peers in Node and in Chromium, then a cold start, the other
 * languages and the download. Without a file, it reads the model-written English messages.
 */
import { execFileSync } from "node:child_process";
import { mkdtempSync, readFileSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join, resolve } from "node:path";
import { fileURLToPath } from "node:url";
import { build, preview, transformWithEsbuild } from "vite";
import { languages, load } from "../../pkg/dist/index.js";
import { launchChromium } from "../../tests/browser/site.ts";
import { readTexts, readWritten } from "../labelled.ts";
import { CONTESTANTS, type Lap, race, timePass } from "./contestants.ts";
import { downloadSizes } from "./sizes.ts";

const here = fileURLToPath(new URL(".", import.meta.url));
const round = (value: number): number => Number(value.toPrecision(3));

function showRace(title: string, laps: Record<string, Lap>): void {
  const ours = laps.whowhen?.best ?? Number.NaN;
  const row = ({ first, best }: Lap): object => ({
    "µs a message": round(best),
    "times ours": round(best / ours),
    "µs in the first pass": round(first),
  });
  console.log(title);
  console.table(Object.fromEntries(Object.entries(laps).map(([name, lap]) => [name, row(lap)])));
}

async function raceInChromium(texts: string[]): Promise<Record<string, Lap>> {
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
  const server = await preview({ configFile: false, build: { outDir }, preview: { host: "127.0.0.1", port: 0 } });
  try {
    const page = await browser.newPage();
    await page.goto(String(server.resolvedUrls?.local[0]));
    return await page.evaluate((texts) => (window as unknown as { race: typeof race }).race(texts), texts);
  } finally {
    await Promise.all([browser.close(), server.close()]);
    rmSync(outDir, { recursive: true });
  }
}

/** Milliseconds from the import to the first result, each in a new process: the median of five. */
async function showColdStarts(text: string): Promise<void> {
  const source = join(here, "contestants.ts");
  const { code } = await transformWithEsbuild(readFileSync(source, "utf8"), source);
  const coldStart = (name: string): number => {
    const input = `${code}
      const began = performance.now();
      (await CONTESTANTS[${JSON.stringify(name)}]())(${JSON.stringify(text)});
      const took = performance.now() - began;
      console.log(String(took));`;
    return Number(execFileSync(process.execPath, ["--input-type=module"], { input, cwd: here }));
  };
  const times = Object.keys(CONTESTANTS).map((name) => ({
    name,
    time: Array.from({ length: 5 }, () => coldStart(name)).sort((a, b) => a - b)[2] ?? 0,
  }));
  console.log("Import, load and first result, in Node");
  console.table(
    Object.fromEntries(
      times.map(({ name, time }) => [name, { ms: round(time), "times ours": round(time / (times[0]?.time ?? 0)) }]),
    ),
  );
}

async function showLanguages(): Promise<void> {
  const runners = await Promise.all(
    languages.map(async (lang) => ({
      lang,
      ner: await load(lang),
      texts: readWritten(lang)
        .map(({ text }) => text)
        .slice(0, 3000),
      best: Infinity,
    })),
  );
  for (let pass = 0; pass < 8; pass++) {
    for (const runner of runners) {
      const { ner, texts } = runner;
      const time = timePass((text) => ner.extract(text, { now: "2027-03-10T09:00" }).length, texts);
      runner.best = Math.min(runner.best, (time * 1000 * texts.length) / texts.join("").length);
    }
  }
  console.log("Each language, on its model-written messages");
  console.table(
    Object.fromEntries(
      runners.map(({ lang, best }) => [
        lang,
        { "ns a character": round(best), "times English": round(best / (runners[0]?.best ?? 0)) },
      ]),
    ),
  );
}

const file = process.argv[2];
const texts = file ? readTexts(resolve(process.env.INIT_CWD ?? ".", file)) : readWritten("en").map(({ text }) => text);
console.log(`${texts.length} messages of ${Math.round(texts.join("").length / texts.length)} characters on average\n`);
showRace(`extract, in Node ${process.versions.node}`, await race(texts));
await raceInChromium(texts).then(
  (laps) => showRace("extract, in Chromium", laps),
  (error: Error) => console.log(`Not timed in Chromium: ${error.message}`),
);
await showColdStarts("meet sara at nandos tmrw 6pm");
await showLanguages();
console.log("The download for English, in bytes, gzipped");
console.table(await downloadSizes());
