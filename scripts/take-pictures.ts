/** Takes the pictures in docs/images from the app as it is now. Usage: npm run pictures [-- try annotate inbox] */
import { mkdtemp, readFile, rm } from "node:fs/promises";
import { tmpdir } from "node:os";
import { join } from "node:path";
import type { Page } from "playwright-core";
import { jsonl, lines, record, User } from "../tests/browser/annotate/user.ts";
import { buildApp, launchChromium, serve } from "../tests/browser/site.ts";
import { SHIPPED_LABELS } from "../www/src/ui/labels.ts";

const WIDTH = 1180;
const BATCH_ENDS = [30, 60, 120, 190, 270, 360];

/** Makes a project from nothing, and confirms some of the English training messages in batches. */
async function growProject(user: User): Promise<void> {
  const files = ["friends", "family"].map((topic) => readFile(`models/en/messages/${topic}.txt`, "utf8"));
  const written = (await Promise.all(files)).flatMap((file) =>
    file
      .trim()
      .split("\n")
      .map((line) => line.slice(2)),
  );
  await user.createProject({ name: "Family chat", labels: SHIPPED_LABELS.join() });
  for (const [at, end] of BATCH_ENDS.entries()) {
    await user.import(jsonl("batch.jsonl", written.slice(BATCH_ENDS[at - 1], end)));
    await user.see(`Trained on ${end}`);
  }
  const toDo = "dinner with priya and tom at the old ferry inn tomorrow 7.30pm? mum gets back from leeds on friday";
  await user.import(lines(toDo, ...written.slice(0, 139).map((text) => `${record(text).text}!`)));
  await user.word("priya").click();
  await user.press("1");
  await user.word("old").dragTo(user.word("inn"));
  await user.press("2");
  await user.saved();
  await user.button("Retrain").waitFor();
}

/** Each gets its screen ready, and may give a height other than the window's. */
const SCENES: Record<string, (page: Page) => Promise<number | undefined>> = {
  async try(page) {
    await page.locator("mark").first().waitFor();
    return (await page.getByRole("figure", { name: "Moments" }).boundingBox())?.y;
  },
  async annotate(page) {
    await growProject(new User(page));
    await page.mouse.move(0, 0);
  },
  async inbox(page) {
    await new User(page).button("Try an example").click();
    await page.getByText("Added").waitFor();
    await page.getByText("Added").waitFor({ state: "hidden" });
  },
};

const wanted = process.argv.slice(2);
const folder = await mkdtemp(join(tmpdir(), "whowhen-pictures-"));
buildApp(folder);
const [browser, site] = await Promise.all([launchChromium(), serve(folder, { base: "/" })]);
try {
  for (const [name, prepare] of Object.entries(SCENES)) {
    if (wanted.length > 0 && !wanted.includes(name)) continue;
    const page = await browser.newPage({
      viewport: { width: WIDTH, height: 720 },
      deviceScaleFactor: 1.5,
      serviceWorkers: "block",
    });
    page.setDefaultTimeout(120_000);
    await page.clock.setFixedTime("2027-03-10T09:00");
    await page.goto(`${site.url}#/${name}`);
    const height = await prepare(page);
    const area = height ? { fullPage: true, clip: { x: 0, y: 0, width: WIDTH, height } } : {};
    await page.screenshot({ path: `docs/images/${name}.png`, ...area });
    await page.close();
  }
} finally {
  await Promise.all([browser.close(), site.close(), rm(folder, { recursive: true })]);
}
