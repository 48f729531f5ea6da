/**
 * Imports large exports into the built app in Chromium, as a user would, and then scrolls and searches them.
 * An argument keeps to the cases with those words in their names.
 */
import { execFileSync } from "node:child_process";
import { randomBytes } from "node:crypto";
import { mkdtemp, rm, stat, writeFile } from "node:fs/promises";
import { tmpdir } from "node:os";
import { join } from "node:path";
import type { CDPSession, Page } from "playwright-core";
import { importFiles, show } from "../../tests/browser/inbox-steps.ts";
import { buildApp, launchChromium, serve } from "../../tests/browser/site.ts";
import { CHAT_EXPORTS, smsElement } from "../../tests/inbox/exports.ts";
import { sampleMessages } from "./messages.ts";

const MB = 1_000_000;
const FRAMES = 300;
const PIXELS_A_FRAME = 60;

const CASES: Record<string, () => Promise<string> | Iterable<string>> = {
  "100,000 SMS": () => CHAT_EXPORTS["SMS Backup & Restore"](sampleMessages(100_000, 200)).text(),
  "100,000 in one chat": () => CHAT_EXPORTS.WhatsApp(sampleMessages(100_000, 5)).text(),
  "10,000 SMS": () => withPictures(0),
  "with 50 pictures": () => withPictures(50),
  "with 500 pictures": () => withPictures(500),
};

/** A backup of 10,000 messages, among which are pictures of a megabyte each. */
function* withPictures(count: number): Generator<string> {
  const picture = randomBytes(0.75 * MB).toString("base64");
  const messages = sampleMessages(10_000, 200);
  yield "<smses>\n";
  for (const [index, message] of messages.entries()) {
    yield `${smsElement(message)}\n`;
    if (index % (messages.length / count) !== 1) continue;
    yield `<mms date="${+message.at}" msg_box="1"><parts><part ct="image/jpeg" data="${picture}" /></parts></mms>\n`;
  }
  yield "</smses>";
}

async function secondsOf(task: () => Promise<unknown>): Promise<number> {
  const start = performance.now();
  await task();
  return Number(((performance.now() - start) / 1000).toFixed(2));
}

/** The processor time of all Chromium's processes so far, and the resident memory of its largest renderer. */
async function usage(devTools: CDPSession): Promise<{ cpu: number; megabytes: number }> {
  const { processInfo } = await devTools.send("SystemInfo.getProcessInfo");
  const renderers = processInfo.filter(({ type }) => type === "renderer").map(({ id }) => id);
  const kilobytes = execFileSync("ps", ["-o", "rss=", "-p", renderers.join()], { encoding: "utf8" }).split("\n");
  return {
    cpu: processInfo.reduce((sum, { cpuTime }) => sum + cpuTime, 0),
    megabytes: Math.round((Math.max(...kilobytes.map(Number)) * 1024) / MB),
  };
}

/** The time between frames that 95% of them stay within, while the list is scrolled. */
function slowFrame(page: Page): Promise<number> {
  return page.evaluate(
    async ([frames = 0, pixels = 0]) => {
      const gaps: number[] = [];
      let last = await new Promise<number>(requestAnimationFrame);
      while (gaps.length < frames) {
        scrollBy(0, pixels);
        const now = await new Promise<number>(requestAnimationFrame);
        gaps.push(now - last);
        last = now;
      }
      return Math.round(gaps.sort((a, b) => a - b)[Math.floor(frames * 0.95)] ?? 0);
    },
    [FRAMES, PIXELS_A_FRAME],
  );
}

async function measure(url: string, file: string): Promise<object> {
  const browser = await launchChromium();
  const devTools = await browser.newBrowserCDPSession();
  const page = await browser.newPage({ serviceWorkers: "block" });
  page.setDefaultTimeout(300_000);
  await page.goto(`${url}#/inbox`);
  await page.getByText("Drop in a chat").waitFor();

  const before = await usage(devTools);
  const samples: ReturnType<typeof usage>[] = [];
  const sampling = setInterval(() => samples.push(usage(devTools)), 200);
  const seconds = await secondsOf(() => importFiles(page, file));
  clearInterval(sampling);
  const after = await usage(devTools);
  const peak = Math.max(after.megabytes, ...(await Promise.all(samples)).map(({ megabytes }) => megabytes));

  await show(page, "Messages");
  const reopening = await secondsOf(() => page.reload().then(() => page.getByRole("article").first().waitFor()));
  const messages = await page.getByRole("status").getByText("messages").textContent();
  const frame = await slowFrame(page);
  const searching = await secondsOf(async () => {
    await page.getByRole("searchbox").fill("no such words");
    await page.getByText("No messages match").waitFor();
  });
  await browser.close();
  return {
    MB: Math.round((await stat(file)).size / MB),
    messages,
    "import s": seconds,
    "CPU s": Number((after.cpu - before.cpu).toFixed(1)),
    "peak MB": peak,
    "reopen s": reopening,
    "search s": searching,
    "p95 frame ms": frame,
  };
}

const folder = await mkdtemp(join(tmpdir(), "whowhen-bench-"));
buildApp(join(folder, "app"));
const site = await serve(join(folder, "app"));
try {
  const results: Record<string, object> = {};
  for (const [name, content] of Object.entries(CASES).filter(([name]) => name.includes(process.argv[2] ?? ""))) {
    await writeFile(join(folder, "export.txt"), await content());
    results[name] = await measure(site.url, join(folder, "export.txt"));
  }
  console.table(results);
} finally {
  await site.close();
  await rm(folder, { recursive: true });
}
