/** Takes the pictures in docs/images from the app as it is now. Usage: npm run pictures */
import { mkdtemp, readFile, rm } from "node:fs/promises";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { jsonl, lines, record, User } from "../tests/browser/annotate/user.ts";
import { buildApp, launchChromium, serve } from "../tests/browser/site.ts";
import { SHIPPED_LABELS } from "../www/src/ui/labels.ts";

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

const folder = await mkdtemp(join(tmpdir(), "whowhen-pictures-"));
buildApp(folder);
const [browser, site] = await Promise.all([launchChromium(), serve(folder)]);
try {
  const page = await browser.newPage({
    viewport: { width: 1180, height: 720 },
    deviceScaleFactor: 1.5,
    serviceWorkers: "block",
  });
  page.setDefaultTimeout(120_000);
  await page.clock.setFixedTime("2027-03-10T09:00");
  await page.goto(site.url);
  await page.locator("mark").first().waitFor();
  await page.screenshot({ path: "docs/images/try.png", fullPage: true });

  const user = new User(page);
  await user.link("Annotate").click();
  await growProject(user);
  await page.mouse.move(0, 0);
  await page.screenshot({ path: "docs/images/annotate.png" });

  await user.link("Inbox").click();
  await user.button("Try an example").click();
  await page.getByText("Added").waitFor();
  await page.getByText("Added").waitFor({ state: "hidden" });
  await page.screenshot({ path: "docs/images/inbox.png" });
} finally {
  await Promise.all([browser.close(), site.close(), rm(folder, { recursive: true })]);
}
