import { cp, mkdtemp, readFile, rm, writeFile } from "node:fs/promises";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { chromium, type Page } from "playwright-core";
import { expect, inject, onTestFinished, test } from "vitest";
import { eventsIn } from "../inbox/calendars.ts";
import { fixturePath } from "../inbox/files.ts";
import { watch } from "./harness.ts";
import { button, chatWith, choose, confirmImport, downloadedBy, importFiles, LUNCH, NOW, pick } from "./inbox-steps.ts";
import { chromiumPath, serve } from "./site.ts";

/** A host with its own copy of the app, and a browser profile that has visited it once and outlives its browser. */
async function visitedOnce() {
  const folder = await mkdtemp(join(tmpdir(), "whowhen-pwa-"));
  const app = join(folder, "app");
  await cp(inject("appFolder"), app, { recursive: true });
  const site = await serve(app);
  onTestFinished(() => site.close().then(() => rm(folder, { recursive: true })));

  const start = async (): Promise<Page> => {
    const options = { executablePath: chromiumPath(), timezoneId: "UTC" };
    const context = await chromium.launchPersistentContext(join(folder, "profile"), options);
    watch(context, site.url);
    await context.clock.setFixedTime(NOW);
    const page = await context.newPage();
    await page.goto(`${site.url}#/inbox`);
    return page;
  };
  const page = await start();
  await page.getByText("now works offline").waitFor();
  return { app, site, page, start };
}

/** Changes the page, and with it the page's revision in the service worker, as a build would. */
async function release(app: string, name: string): Promise<void> {
  const edit = async (file: string, from: RegExp, to: string) =>
    writeFile(join(app, file), (await readFile(join(app, file), "utf8")).replace(from, to));
  await edit("index.html", /<html/, `<html data-release="${name}"`);
  await edit("service-worker.js", /"revision":"\w+","url":"index.html"/, `"revision":"${name}","url":"index.html"`);
}

/** Posts a form as the manifest tells the system to. */
async function share(page: Page, content: { text: string } | { file: string }): Promise<void> {
  await page.evaluate(async (shared) => {
    const { href } = document.querySelector<HTMLLinkElement>("link[rel=manifest]");
    const { action, method, enctype, params } = (await (await fetch(href)).json()).share_target;
    const form = Object.assign(document.createElement("form"), { action: new URL(action, href), method, enctype });
    const input = form.appendChild(document.createElement("input"));
    if ("text" in shared) Object.assign(input, { name: params.text, value: shared.text });
    else {
      const transfer = new DataTransfer();
      transfer.items.add(new File([shared.file], "chat.txt", { type: "text/plain" }));
      Object.assign(input, { type: "file", name: params.files[0].name }).files = transfer.files;
    }
    document.body.appendChild(form).submit();
  }, content);
}

test("Chromium finds the app installable", async () => {
  const { page } = await visitedOnce();
  const devTools = await page.context().newCDPSession(page);
  expect(await devTools.send("Page.getAppManifest")).toMatchObject({ errors: [] });
  expect(await devTools.send("Page.getInstallabilityErrors")).toEqual({ installabilityErrors: [] });
});

test("with the server stopped, a new browser starts the app, imports in every language and exports", async () => {
  const { site, page: first, start } = await visitedOnce();
  await first.context().close();
  await site.close();

  const page = await start();
  await importFiles(page, [
    chatWith("Ana", "Let's meet for lunch tomorrow at 1pm"),
    chatWith("민지", "내일 오후 2시에 강남역에서 만나자"),
    chatWith("Åsa", "Ska vi ses och fika imorgon kl 15?"),
    chatWith("Jun", "Kita tayo sa mall bukas ng 4pm"),
    chatWith("Ravi", "Chalo kal 5pm ko milte hain"),
  ]);
  const events = eventsIn(await downloadedBy(button(page, "Add all to calendar")));
  expect(events.map(({ start }) => start)).toEqual([13, 14, 15, 16, 17].map((hour) => `2027-03-11T${hour}:00:00Z`));

  for (const name of ["Try", "Annotate"]) {
    await page.getByRole("navigation", { name: "Screens" }).getByRole("link", { name }).click();
    await expect.poll(() => page.title()).toContain(name);
    await page.getByRole("heading", { level: 1 }).waitFor();
  }
});

test("shared text and files reach the inbox without the server", async () => {
  const { site, page } = await visitedOnce();
  await site.close();

  await share(page, { text: LUNCH });
  expect(await page.getByLabel("Message", { exact: true }).inputValue()).toBe(LUNCH);
  await button(page, "Add").click();
  await button(page, "Add to calendar").waitFor();

  await share(page, { file: "2027-03-10 09:00 - Ana: hello there" });
  await confirmImport(page);
  await page.getByRole("article").getByText("hello").waitFor();
  expect(await page.evaluate(() => caches.has("whowhen-shares"))).toBe(false);
});

test("an update waits for the user's word in each tab, and keeps their data and profile", async () => {
  const { app, page } = await visitedOnce();
  const releaseIn = (tab: Page) => tab.locator("html").getAttribute("data-release");
  await page.getByRole("link", { name: "Settings" }).click();
  await choose(button(page, "Restore"), fixturePath("backup-1.json"));
  await page.getByText("Restored 3 messages").waitFor();
  const before = await downloadedBy(button(page, "Back up"));

  await release(app, "second");
  await page.reload();
  await button(page, "Update").waitFor();
  const other = await page.context().newPage();
  await other.goto(page.url());
  await pick(other, chatWith("Ben", "I think blorp is nice"));
  await button(other, /^Import \d/).waitFor();
  expect([await releaseIn(page), await releaseIn(other)]).toEqual([null, null]);

  await button(page, "Update").click();
  await page.locator("html[data-release=second]").waitFor();
  expect(await downloadedBy(button(page, "Back up"))).toBe(before);
  expect(await releaseIn(other)).toBe(null);

  await button(other, "Cancel").click();
  await button(other, "Update").click();
  await other.locator("html[data-release=second]").waitFor();
  await importFiles(other, chatWith("Ben", "I think blorp is nice"));
  expect(await other.getByLabel("Message from Ben").locator("[data-label=LOC]").textContent()).toBe("blorp");
});
