/**
 * Times the Annotate screen in Chromium: a project of 50,000 messages, and retraining on 2,000 confirmed ones.
 * Usage: npm run bench:annotate -- LABELLED.jsonl LANG
 */
import { mkdtemp, readFile, rm, writeFile } from "node:fs/promises";
import { tmpdir } from "node:os";
import { join } from "node:path";
import type { Page } from "playwright-core";
import { User } from "../tests/browser/annotate/user.ts";
import { buildApp, launchChromium, serve } from "../tests/browser/site.ts";

const MESSAGES = 50_000;
const CONFIRMED = 2000;
const PRESSES = 100;

const [path, lang] = process.argv.slice(2);
if (!path || !lang) throw new Error("Usage: npm run bench:annotate -- LABELLED.jsonl LANG");
const rows = (await readFile(path, "utf8")).trim().split("\n");
if (rows.length < CONFIRMED) throw new Error(`${path} has ${rows.length} records, and ${CONFIRMED} are needed.`);
const texts = rows.map((row): string => JSON.parse(row).text.replace(/\s+/g, " "));
const plain = Array.from({ length: MESSAGES }, (_, at) => `${texts[at % texts.length]} ${at}`).join("\n");

/** How long some work takes, and the page's longest task meanwhile. Chromium reports tasks of 50 ms or more. */
async function time(page: Page, name: string, work: () => Promise<void>): Promise<void> {
  const watcher = await page.evaluateHandle(() => {
    const durations: number[] = [];
    new PerformanceObserver((list) => durations.push(...list.getEntries().map(({ duration }) => duration))).observe({
      type: "longtask",
    });
    return durations;
  });
  const start = performance.now();
  await work();
  const seconds = ((performance.now() - start) / 1000).toFixed(1);
  const longest = Math.max(0, ...(await watcher.jsonValue()));
  console.log(`  ${name}: ${seconds} s, longest task ${longest ? `${longest} ms` : "under 50 ms"}`);
}

/** From each press of Enter until the frame with the next message has been drawn. */
async function timeNextMessage({ page }: User): Promise<void> {
  const delays = await page.evaluateHandle(() => {
    const delays: number[] = [];
    addEventListener("keydown", ({ timeStamp }) =>
      requestAnimationFrame(() => setTimeout(() => delays.push(performance.now() - timeStamp))),
    );
    return delays;
  });
  for (let press = 0; press < PRESSES; press++) {
    await page.keyboard.press("Enter");
    await page.waitForTimeout(150);
  }
  const sorted = (await delays.jsonValue()).sort((a, b) => a - b);
  const at = (share: number): string | undefined => sorted[Math.ceil(share * sorted.length) - 1]?.toFixed(0);
  console.log(`  next message: median ${at(0.5)} ms, 95th percentile ${at(0.95)} ms, slowest ${at(1)} ms`);
}

async function measure(user: User, base: "shipped" | "nothing"): Promise<void> {
  const { page } = user;
  const retrain = async (): Promise<void> => {
    await user.button("Retrain").click();
    await user.button("Cancel").waitFor();
    await user.button("Retrain").waitFor();
  };
  console.log(`Starting from ${base === "shipped" ? "the shipped model" : base}`);
  await user.createProject({ lang: String(lang), base });
  await user.import({ name: "confirmed.jsonl", content: rows.slice(0, CONFIRMED).join("\n") });
  await user.see("Trained on");
  await time(page, `retrain and score on ${CONFIRMED} confirmed`, retrain);

  await user.goTo("Files");
  await time(page, `preview and import ${MESSAGES} more`, async () => {
    await page.locator("input[type=file]").setInputFiles(join(folder, "messages.txt"));
    await user.finishImport();
  });
  await user.button("Cancel").waitFor();
  await user.button("Retrain").waitFor();
  await time(page, `retrain, score and rank ${MESSAGES}`, retrain);
  await user.link("All projects").click();
  await time(page, "open the project", async () => {
    await user.link(/^Test/).click();
    await page.getByRole("application").waitFor();
  });
  await timeNextMessage(user);
  await user.see(`${(CONFIRMED + PRESSES).toLocaleString("en")} of`);
}

const folder = await mkdtemp(join(tmpdir(), "whowhen-bench-"));
buildApp(folder);
await writeFile(join(folder, "messages.txt"), plain);
const [browser, site] = await Promise.all([launchChromium(), serve(folder)]);
try {
  for (const base of ["nothing", "shipped"] as const) {
    const page = await browser.newPage({ serviceWorkers: "block" });
    page.setDefaultTimeout(300_000);
    await page.goto(`${site.url}#/annotate`);
    await measure(new User(page), base);
    await page.close();
  }
} finally {
  await Promise.all([browser.close(), site.close(), rm(folder, { recursive: true })]);
}
