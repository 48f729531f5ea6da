import { readFileSync } from "node:fs";
import { expect, test } from "vitest";
import { appInChromium } from "../harness.ts";
import { jsonl, lines, parseJsonl, record, User } from "./user.ts";

const open = appInChromium();
const firstBackup = readFileSync(new URL("fixtures/backup-1.json", import.meta.url), "utf8");

test("an edit survives a killed tab", async () => {
  const user = new User(await open("annotate"));
  await user.start(lines("ring Anna"));
  await user.press("ArrowLeft", "1");
  await expect.poll(user.shown).toBe("ring [Anna|PER]");
  await user.saved();
  const tab = await user.page.context().newCDPSession(user.page);
  await Promise.all([user.page.waitForEvent("crash"), void tab.send("Page.crash").catch(() => {})]);
  await expect.poll((await user.inNewTab()).shown).toBe("ring [Anna|PER]");
});

test("two tabs see each other's edits, and neither undoes the other's", async () => {
  const first = new User(await open("annotate"));
  await first.start(lines("Anna in Lund", "bye"));
  const second = await first.inNewTab();
  await second.goTo("Messages");
  await second.link(/Lund/).click();
  await first.press("ArrowRight", "1");
  await expect.poll(second.shown).toBe("[Anna|PER] in Lund");
  await second.press("ArrowLeft", "2");
  await expect.poll(first.shown).toBe("[Anna|PER] in [Lund|LOC]");
  await first.press("Control+z");
  await first.see("changed elsewhere");
  expect(await first.shown()).toBe("[Anna|PER] in [Lund|LOC]");

  await second.import(lines("one more"));
  await first.see("0 of 3 confirmed");
  await second.goTo("Settings");
  await second.button("Delete project").click();
  await second.button("Delete for good").click();
  await first.see("It has been deleted.");
});

test("persistent storage is asked for", async () => {
  const user = new User(await open("annotate"));
  await user.page.evaluate(() => {
    navigator.storage.persist = async () => document.body.toggleAttribute("data-asked", true);
  });
  await user.createProject();
  expect(await user.page.locator("body[data-asked]").count()).toBe(1);
});

test("a full disk is reported, and what is shown is what is stored", async () => {
  const user = new User(await open("annotate"));
  await user.start(lines("ring Anna", "bye"));
  const tab = await user.page.context().newCDPSession(user.page);
  const { origin } = new URL(user.page.url());
  await tab.send("Storage.overrideQuotaForOrigin", { origin, quotaSize: 1 });
  // Chromium goes by the free space that it last saw for half a minute.
  await user.page.waitForTimeout(31_000);
  await user.press("Enter");
  await user.see("Not saved: the disk is full");
  await expect.poll(user.shown).toBe("ring Anna");
  await user.see("0 of 2 confirmed");

  await tab.send("Storage.overrideQuotaForOrigin", { origin });
  await user.press("Enter");
  await user.saved();
  await user.page.reload();
  await user.see("1 of 2 confirmed");
});

test("one backup restores every project in another browser", async () => {
  const user = new User(await open("annotate"));
  await user.start(jsonl("a.jsonl", ["😀 ring [Åsa|PER]\r\nnu"]), { name: "First", lang: "sv" });
  await user.link("All projects").click();
  await user.start(lines("to Lund"), { name: "Second" });
  await user.press("ArrowLeft", "2");
  await user.saved();
  await user.link("All projects").click();
  const backup = await user.download(() => user.button("Back up all").click());

  const other = new User(await open("annotate"));
  await other.pick(backup);
  await other.link(/^Second/).click();
  await expect.poll(other.shown).toBe("to [Lund|LOC]");
  await other.link("All projects").click();
  await other.link(/^First/).click();
  expect(parseJsonl(await other.export())).toMatchObject([record("😀 ring [Åsa|PER]\r\nnu")]);
});

test("a backup of the first release opens, and overwrites nothing", async () => {
  const user = new User(await open("annotate"));
  await user.pick({ name: "backup.json", content: firstBackup });
  await user.link(/^Invoices/).waitFor();
  await user.pick({ name: "backup.json", content: firstBackup });
  await user.link(/^Invoices \(restored\)/).click();
  await user.see("2 of 3 confirmed");
  await expect.poll(user.shown).toBe("[Omar|PER] paid [INV-2044|INVOICE?] and not INV-0000");
  await user.goTo("Compare");
  await user.see("1 difference to settle");
  expect(parseJsonl(await user.export())).toMatchObject([
    { ...record("😀 [Åsa|PER] sent [INV-1001|INVOICE]\r\ntoday"), id: 7 },
    record("thanks"),
  ]);
});

test("a backup that is cut short, damaged, newer or foreign is refused with its cause", async () => {
  const user = new User(await open("annotate"));
  for (const [content, cause] of [
    [firstBackup.slice(0, 300), "cut short"],
    [firstBackup.replace('"end": 6', '"end": 600'), "damaged at projects.0.messages.0"],
    [firstBackup.replace('"version": 1', '"version": 3'), "A later release"],
    ["[]", "not a backup of annotation projects"],
  ]) {
    await user.pick({ name: "backup.json", content });
    await user.see(cause);
  }
  await user.see("Teach it your own messages");
});
