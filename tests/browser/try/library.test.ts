/** What a developer takes away from the Try screen. */
import { execFile } from "node:child_process";
import { mkdtemp, rm, writeFile } from "node:fs/promises";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { promisify } from "node:util";
import type { Page } from "playwright-core";
import { expect, onTestFinished, test } from "vitest";
import { appInChromium, expectAccessible, PHONE } from "../harness.ts";
import { box, example, highlights, IN_LONDON, values, why } from "./steps.ts";

const open = appInChromium();
const WITH_CLIPBOARD = { ...IN_LONDON, permissions: ["clipboard-read", "clipboard-write"] };
const AWKWARD = 'biscuit says "hi" 😀 \\ `</pre>` 100% & a/b#c?d=e+f\nlunch with Sarah on 3/4 at 1pm.';

async function copied(page: Page, name: string): Promise<string> {
  await page.getByRole("button", { name: `Copy ${name}` }).click();
  return page.evaluate(() => navigator.clipboard.readText());
}

test("the install line and the code, copied into a new project, print the JSON that the page shows", async () => {
  const page = await open("try", WITH_CLIPBOARD);
  await page.getByLabel("Sent at").fill("2027-03-10T09:00");
  await box(page).fill(AWKWARD);
  await why(page).getByRole("radio", { name: "biscuit" }).check();
  await page.getByLabel("Correct it to").selectOption("Event");
  await expect.poll(highlights(page)).toContain("biscuit EVENT");

  const project = await mkdtemp(join(tmpdir(), "whowhen-copied-"));
  onTestFinished(() => rm(project, { recursive: true }));
  const env = { ...process.env, npm_config_cache: join(project, "cache"), npm_config_audit: "false" };
  const run = (program: string, ...args: string[]) => promisify(execFile)(program, args, { cwd: project, env });
  await writeFile(join(project, "package.json"), '{ "type": "module" }');
  const [npm, ...args] = (await copied(page, "Install")).split(" ");
  await run(npm, ...args);
  await writeFile(join(project, "main.js"), await copied(page, "Code"));

  const printed = JSON.parse((await run("node", "main.js")).stdout);
  expect(printed.moments).toMatchObject([{ value: "2027-04-03T13:00" }]);
  expect(printed).toEqual({
    entities: JSON.parse(await copied(page, "Entities")),
    moments: JSON.parse(await copied(page, "Moments")),
    ...JSON.parse(await copied(page, "Kind")),
  });
});

test("of a very long message the lists are cut short, and Copy gives all", async () => {
  const page = await open("try", WITH_CLIPBOARD);
  await box(page).fill("ana@example.com, ".repeat(150));
  await page.getByText("And 50 more.").waitFor();
  expect(JSON.parse(await copied(page, "Entities"))).toHaveLength(150);
});

test("a link shows the same message and values in another country, and no request holds its text", async () => {
  const sender = await open("try", WITH_CLIPBOARD);
  await sender.getByLabel("Sent at").fill("2027-03-10T09:00");
  await box(sender).fill(AWKWARD);
  const link = await copied(sender, "link");
  expect(link.split("#")[0]).toBe(sender.url().split("#")[0]);

  const reader = await open("try", { locale: "en-US" });
  await box(reader).fill("my own words");
  await reader.goto("about:blank");
  const sent: string[] = [];
  reader.on("request", (request) => sent.push(JSON.stringify([request.url().split("#")[0], request.headers()])));
  await reader.goto(link);
  await expect.poll(values(reader)).toEqual(["2027-04-03", "13:00"]);
  expect(await box(reader).inputValue()).toBe(AWKWARD);
  expect(sent.join()).toContain(".model");
  expect(sent.join()).not.toContain("biscuit");
  await example(reader, "Yours my own words").waitFor();

  await box(reader).fill("typed after the link");
  await reader.reload();
  expect(await box(reader).inputValue()).toBe("typed after the link");
});

test("a link that was cut short or mangled still shows what it has", async () => {
  const page = await open("try/text=call+Sarah+%E0%A4&now=soon&region=44&lang=e");
  await expect.poll(highlights(page)).toContain("Sarah PER");
  expect(await page.getByRole("alert").count()).toBe(0);
});

test("the docs open from Try, and every link in them leads to a page and a heading", async () => {
  const page = await open("try", PHONE);
  await page.getByRole("link", { name: "Read the docs" }).click();
  await page.getByRole("heading", { level: 1, name: "API" }).waitFor();
  await expectAccessible(page);

  const pages = await page.getByRole("navigation", { name: "Pages" }).getByRole("link").all();
  const links = new Set<string>();
  const places = new Set<string>();
  for (const tab of pages) {
    await tab.click();
    await tab.and(page.locator("[aria-current]")).waitFor();
    expect(await page.evaluate(() => document.documentElement.scrollWidth)).toBe(390);
    const address = await tab.getAttribute("href");
    places.add(address);
    for (const heading of await page.locator("article [id]").all())
      places.add(`${address}/${await heading.getAttribute("id")}`);
    for (const link of await page.locator("article a:not([href^=https])").all())
      links.add(await link.getAttribute("href"));
  }
  expect(links.size).toBeGreaterThan(5);
  expect([...links].filter((link) => !places.has(link))).toEqual([]);
});
