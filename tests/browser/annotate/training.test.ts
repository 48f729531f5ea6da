import { expect, test } from "vitest";
import { load } from "whowhen";
import { loadStudio } from "whowhen/studio";
import { appInChromium } from "../harness.ts";
import { orders } from "./orders.ts";
import { jsonl, lines, record, User } from "./user.ts";

const open = appInChromium();

test("a bad pattern gets its error in place, and a good one suggests and goes into the model", async () => {
  const user = new User(await open("annotate"));
  await user.start(lines("paid INV-2044 today"));
  await user.goTo("Settings");
  await user.button("New label").click();
  await user.page.getByLabel("Name", { exact: true }).fill("INVOICE");
  await user.button("Save").click();
  await user.button("Change INVOICE").waitFor();
  const field = user.page.getByLabel("Regular expression");
  await field.fill("INV-([0-9]{4}");
  await user.button("Add pattern").click();
  await user.see(/unclosed group/);
  expect(await field.getAttribute("aria-invalid")).toBe("true");
  await field.fill("INV-[0-9]{4}");
  await user.button("Add pattern").click();
  await user.goTo("Label");
  await expect.poll(user.shown).toBe("paid [INV-2044|INVOICE?] today");
  const model = await load(await user.downloadModel());
  expect(model.extract("about INV-7781")).toMatchObject([{ text: "INV-7781", label: "INVOICE" }]);
});

test("the next message is the least sure one, or the next in the file", async () => {
  const texts = [
    ...orders(70)
      .slice(60)
      .map((marked) => record(marked).text),
    "Zebedee Quill wants kimchi for Oyelaran",
  ];
  const user = new User(await open("annotate"));
  await user.start(jsonl("done.jsonl", orders(60)));
  await user.import(lines(...texts));
  await user.see("Message 61");
  await user.button("Skip").click();
  await user.see("Message 62");
  await user.button("Retrain").waitFor();
  await user.page.getByLabel("Least sure").click();
  await user.page.locator("input:checked").and(user.page.getByLabel("Least sure")).waitFor();
  await user.button("Skip").click();
  await user.see("Message 71");
});

test("a correction shows in the very next message, and the model retrains by itself", async () => {
  const user = new User(await open("annotate"));
  await user.start(lines("tell zorvak to wait", "i saw zorvak"));
  await user.word("zorvak").click();
  await user.press("1", "Enter");
  await expect.poll(user.shown).toBe("i saw [zorvak|PER?]");
  await user.see("Trained on 1 confirmed message");
});

test("training shows its progress, and cancelling keeps the model there was", async () => {
  const user = new User(await open("annotate"));
  await user.start(jsonl("few.jsonl", orders(10)));
  await user.import(jsonl("many.jsonl", orders(20_000)));
  const progress = user.page.getByRole("progressbar", { name: "Training" });
  await expect.poll(() => progress.evaluate((bar: HTMLProgressElement) => bar.value)).toBeGreaterThan(0);
  await user.button("Cancel").click();
  await user.see("Trained on 10 confirmed messages");
  await expect.poll(() => user.page.workers()).toEqual([]);
});

test("a rule that is switched off leaves the model, and stays out after retraining", async () => {
  const studio = await loadStudio();
  const user = new User(await open("annotate"));
  // The second span is too far from "go" for the tagger to see, so only a rule can find it.
  const rows = Array.from({ length: 64 }, (_, at) => `go x x [x|PER] x [x|LOC]${" x".repeat(6 + (at % 7))}`);
  await user.start(jsonl("far.jsonl", rows));
  const [first, ...others] = studio.rules(await user.downloadModel());
  const rule = user.page.getByRole("checkbox", { name: first, exact: true });
  await rule.click();
  await expect.poll(async () => studio.rules(await user.downloadModel())).toEqual(others);
  await user.button("Retrain").click();
  await user.see("Trained on");
  await user.page.reload();
  expect(await rule.isChecked()).toBe(false);
  expect(studio.rules(await user.downloadModel())).toEqual(others);
});

test("case counts in a pattern, and its group marks the span", async () => {
  const user = new User(await open("annotate"));
  await user.start(lines("see you at LHR, gate 12"));
  await user.goTo("Settings");
  for (const regex of ["[A-Z]{3}", "(?i)GATE ([0-9]+)"]) {
    await user.page.getByLabel("Regular expression").fill(regex);
    await user.button("Add pattern").click();
    await user.button(`Remove ${regex}`).waitFor();
  }
  await user.goTo("Label");
  await expect.poll(user.shown).toBe("see you at [LHR|ORG?], gate [12|ORG?]");
});

test("undoing Nothing here brings the suggestions back, even once the model has learned from it", async () => {
  const user = new User(await open("annotate"));
  await user.start(lines("please call Sarah", "ok", "please call Sarah now"), { base: "shipped" });
  await expect.poll(user.shown).toBe("please call [Sarah|PER?]");
  await user.press("Shift+Enter");
  await user.see("Trained on 1 confirmed message");
  await user.press("Control+z");
  await expect.poll(user.shown).toBe("please call [Sarah|PER?]");
  await user.see("Trained on 0 confirmed messages");
  await user.press("ArrowDown", "ArrowDown");
  await expect.poll(user.shown).toContain("[Sarah|PER?]");
});

test("a span that is relabelled in a confirmed message changes the next suggestion, with no training due", async () => {
  const user = new User(await open("annotate"));
  await user.start(jsonl("done.jsonl", ["tell [zorvak|PER] to wait", ...orders(60)]));
  await user.import(lines("tell zorvak to stay"));
  await expect.poll(user.shown).toBe("tell [zorvak|PER?] to stay");
  await user.goTo("Messages");
  await user.link(/to wait/).click();
  await user.word("zorvak").click();
  await user.press("2", "ArrowDown");
  await expect.poll(user.shown).toBe("tell [zorvak|LOC?] to stay");
});

test("the chart counts down to its first score, and keeps its word", async () => {
  const marked = Array.from({ length: 20 }, (_, at) => `ring [Anna|PER] at ${at * 7}`);
  const user = new User(await open("annotate"));
  await user.start(jsonl("a.jsonl", marked.slice(0, 2)));
  await user.see("after at most 18 more messages with spans");
  await user.import(jsonl("b.jsonl", marked));
  await user.page.getByRole("img", { name: /at 20 messages$/ }).waitFor();
});
