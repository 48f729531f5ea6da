import { cp, mkdtemp, readFile, rm, writeFile } from "node:fs/promises";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { chromium, type Page } from "playwright-core";
import { expect, inject, onTestFinished, test } from "vitest";
import { eventsIn } from "../inbox/calendars.ts";
import { fixturePath } from "../inbox/files.ts";
import { watch } from "./harness.ts";
import { button, chatWith, choose, confirmImport, downloadedBy, importFiles, LUNCH, NOW, pick } from "./inbox-steps.ts";
import { type Shared, shareScript } from "./share.ts";
import { chromiumPath, type Host, serve } from "./site.ts";

/** A host with its own copy of the app, and a way to start a browser on a profile that outlives it. */
async function hosted(host?: Host) {
  const folder = await mkdtemp(join(tmpdir(), "whowhen-pwa-"));
  const app = join(folder, "app");
  await cp(inject("appFolder"), app, { recursive: true });
  const site = await serve(app, host);
  onTestFinished(() => site.close().then(() => rm(folder, { recursive: true })));

  const start = async (path = "#/inbox"): Promise<Page> => {
    const options = { executablePath: chromiumPath(), timezoneId: "UTC" };
    const context = await chromium.launchPersistentContext(join(folder, "profile"), options);
    watch(context, site.url);
    await context.clock.setFixedTime(NOW);
    const page = await context.newPage();
    await page.goto(site.url + path);
    return page;
  };
  return { app, site, start };
}

const stored = (page: Page) => page.getByText("now works offline").waitFor();

async function visitedOnce(path?: string) {
  const host = await hosted();
  const page = await host.start(path);
  await stored(page);
  return { ...host, page };
}

/** Changes the page, and with it the page's revision in the service worker, as a build would. */
async function release(app: string, name: string): Promise<void> {
  const edit = async (file: string, from: RegExp, to: string) =>
    writeFile(join(app, file), (await readFile(join(app, file), "utf8")).replace(from, to));
  await edit("index.html", /<html/, `<html data-release="${name}"`);
  await edit("service-worker.js", /"revision":"\w+","url":"index.html"/, `"revision":"${name}","url":"index.html"`);
}

const share = (page: Page, content: Shared) => page.evaluate(shareScript(content));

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

  await share(page, { files: { "chat.txt": "2027-03-10 09:00 - Ana: hello there" } });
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

test("typed text is still there after an update", async () => {
  const { app, page } = await visitedOnce("#/try");
  const box = page.getByRole("textbox", { name: "Message" });
  await release(app, "second");
  await page.reload();
  await box.fill("half a thought");
  await button(page, "Update").click();
  await page.locator("html[data-release=second]").waitFor();
  expect(await box.inputValue()).toBe("half a thought");
});

test("a page that the host gives for a model is not kept, and the next visit stores the model", async () => {
  let broken = true;
  const { site, start } = await hosted({
    intercept(request, response, next) {
      if (!broken || !/\/en-.*\.model$/.test(request.url)) return next();
      response.writeHead(200, { "Content-Type": "text/html", "Cache-Control": "max-age=31536000, immutable" });
      response.end("<!doctype html><title>Not here yet</title>");
    },
  });
  const page = await start("#/try");
  await page.getByText("could not be stored for use offline").waitFor();

  broken = false;
  await page.reload();
  await stored(page);
  await site.close();
  await page.reload();
  await page.getByText("Read as English").waitFor();
});

test("a copy at the root and one in a sub-folder both work offline, whichever came or was updated last", async () => {
  const { app, site, start } = await hosted({ base: "/" });
  await cp(inject("appFolder"), join(app, "sub"), { recursive: true });
  const page = await start("#/try");
  await stored(page);
  await page.goto(`${site.url}sub/#/try`);
  await stored(page);

  await release(app, "second");
  await page.goto(`${site.url}#/try`);
  await button(page, "Update").click();
  await page.locator("html[data-release=second]").waitFor();

  await site.close();
  for (const path of ["sub/", ""]) {
    await page.goto(site.url + path);
    await page.getByText("Read as English").waitFor();
  }
});

test("no share reaches the host: a title with a link, or several files with any names", async () => {
  const posted: string[] = [];
  const { start } = await hosted({
    intercept(request, _, next) {
      if (request.method === "POST") posted.push(request.url);
      next();
    },
  });
  const page = await start("#/try");
  await stored(page);

  await share(page, { title: "Quiz night, fri 8pm", url: "https://example.com/quiz" });
  const message = page.getByLabel("Message", { exact: true }).and(page.getByRole("dialog").getByRole("textbox"));
  expect(await message.inputValue()).toBe("Quiz night, fri 8pm\nhttps://example.com/quiz");

  const files = {
    "WhatsApp Chat with Åsa.txt": "2027-03-10 09:00 - Åsa: hej på dig",
    "WhatsApp Chat with 민지.txt": "2027-03-10 09:00 - 민지: 안녕 😀",
  };
  await share(page, { text: "Chat history is attached", files });
  await confirmImport(page);
  for (const text of ["hej på dig", "안녕 😀"]) await page.getByRole("article").getByText(text).waitFor();
  expect(posted).toEqual([]);
});
