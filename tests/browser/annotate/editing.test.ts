import type { Locator } from "playwright-core";
import { expect, test } from "vitest";
import { appInChromium, PHONE } from "../harness.ts";
import { jsonl, lines, User } from "./user.ts";

const open = appInChromium();

async function middle(target: Locator) {
  const box = await target.boundingBox();
  if (!box) throw new Error(`${target} is not shown`);
  return { x: box.x + box.width / 2, y: box.y + box.height / 2 };
}

test("a mouse adds, relabels, resizes and removes a span", async () => {
  const user = new User(await open("annotate"));
  await user.start(lines("meet at Green Park Station later"));
  await user.word("Park").click();
  await user.button("PER").click();
  await user.button("LOC").click();
  await expect.poll(user.shown).toBe("meet at Green [Park|LOC] Station later");
  await user.page.locator("[data-edge=end]").dragTo(user.word("Station"));
  await user.page.locator("[data-edge=start]").dragTo(user.word("Green"));
  await expect.poll(user.shown).toBe("meet at [Green Park Station|LOC] later");
  await user.button("Move the end left").click();
  await expect.poll(user.shown).toBe("meet at [Green Park|LOC] Station later");
  await user.button("Remove").click();
  await expect.poll(user.shown).toBe("meet at Green Park Station later");
  await user.button("Undo").click();
  await expect.poll(user.shown).toBe("meet at [Green Park|LOC] Station later");
  await user.button("Redo").click();
  await expect.poll(user.shown).toBe("meet at Green Park Station later");
});

test("a finger does the same, and Korean goes by syllable", async () => {
  const user = new User(await open("annotate", PHONE));
  await user.start(lines("오늘김민수랑만나요"), { lang: "ko" });
  await user.word("민").tap();
  await user.word("수").tap();
  await user.button("LOC").tap();
  await user.button("PER").tap();
  await expect.poll(user.shown).toBe("오늘김[민수|PER]랑만나요");

  const touch = await user.page.context().newCDPSession(user.page);
  const [from, to] = [await middle(user.page.locator("[data-edge=start]")), await middle(user.word("김"))];
  await touch.send("Input.dispatchTouchEvent", { type: "touchStart", touchPoints: [from] });
  await touch.send("Input.dispatchTouchEvent", { type: "touchMove", touchPoints: [{ ...to, x: to.x - 30 }] });
  await touch.send("Input.dispatchTouchEvent", { type: "touchMove", touchPoints: [to] });
  await touch.send("Input.dispatchTouchEvent", { type: "touchEnd", touchPoints: [] });
  await expect.poll(user.shown).toBe("오늘[김민수|PER]랑만나요");
  await user.button("Remove").tap();
  await expect.poll(user.shown).toBe("오늘김민수랑만나요");
});

test("selection by character reaches inside a word and never cuts an emoji", async () => {
  const user = new User(await open("annotate"));
  await user.start(lines("👩‍👩‍👧 Åsas"));
  await user.press(".", "ArrowRight", "2", "ArrowRight", "Shift+ArrowRight", "Shift+ArrowRight", "1", ".");
  await expect.poll(user.shown).toBe("[👩‍👩‍👧|LOC] [Åsa|PER]s");
});

test("suggestions count for nothing until they are confirmed, and a removed one stays away", async () => {
  const user = new User(await open("annotate"));
  await user.start(lines("see you tomorrow at 6pm", "ok"), { base: "shipped" });
  await expect.poll(user.shown).toBe("see you [tomorrow|DATE?] at [6pm|TIME?]");
  await user.word("6pm").click();
  await user.press("Delete");
  await user.saved();
  await user.page.reload();
  await expect.poll(user.shown).toBe("see you [tomorrow|DATE?] at 6pm");
  await user.see("0 of 2 confirmed");
  await user.press("Enter", "Shift+Enter");
  await user.see("2 of 2 confirmed");
  await user.press("ArrowUp");
  await user.see("Checked, nothing here");
  await user.press("ArrowUp");
  await expect.poll(user.shown).toBe("see you [tomorrow|DATE] at 6pm");
});

test("every occurrence is previewed, labelled where ticked, and undone in one step", async () => {
  const user = new User(await open("annotate"));
  await user.start(lines("ask Will", "WILL and will again", "a willow", "it will rain"));
  await user.word("Will").click();
  await user.press("1", "*");
  await user.button("Label 3 occurrences").waitFor();
  await user.page.getByRole("checkbox", { name: "rain" }).uncheck();
  await user.button("Label 2 occurrences").click();
  await user.press("ArrowDown");
  await expect.poll(user.shown).toBe("[WILL|PER] and [will|PER] again");
  await user.press("ArrowDown", "ArrowDown");
  await expect.poll(user.shown).toBe("it will rain");
  await user.press("Control+z");
  await expect.poll(user.shown).toBe("WILL and will again");
});

test("messages are searched, filtered and opened", async () => {
  const user = new User(await open("annotate"));
  await user.start(jsonl("done.jsonl", ["ring [Åsa|PER]", "to [Lund|LOC]", "<b>ring</b> me"]));
  await user.import(lines("ÅSA rings"));
  await user.goTo("Messages");
  const listed = () => user.page.locator(".message-list .highlighted").allTextContents();
  await user.page.getByLabel("Search").fill("åsa");
  await expect.poll(listed).toEqual(["ring Åsa", "ÅSA rings"]);
  await user.page.getByLabel("State").selectOption("To do");
  await expect.poll(listed).toEqual(["ÅSA rings"]);
  await user.page.getByLabel("Search").clear();
  await user.page.getByLabel("State").selectOption("Checked, nothing here");
  await expect.poll(listed).toEqual(["<b>ring</b> me"]);
  await user.page.getByLabel("State").selectOption("Any");
  await user.page.getByLabel("With label").selectOption("LOC");
  await user.link(/Lund/).click();
  await expect.poll(user.shown).toBe("to [Lund|LOC]");
});

test("a label is renamed, recoloured, given a key and removed", async () => {
  const user = new User(await open("annotate"));
  await user.start(lines("Anna in Lund"));
  await user.press("ArrowLeft", "2");
  await user.goTo("Settings");
  await user.button("Change LOC").click();
  await user.page.getByLabel("Name", { exact: true }).fill("MY TOWN");
  await user.press("Enter");
  await user.see("cannot hold a name with a space");
  await user.page.getByLabel("Name", { exact: true }).fill("TOWN");
  await user.page.getByLabel("Blue").check();
  await user.page.getByLabel("Key").selectOption("t");
  await user.button("Save").click();
  await user.goTo("Label");
  await user.press("ArrowRight", "t");
  await expect.poll(user.shown).toBe("[Anna|TOWN] in [Lund|TOWN]");
  expect(await user.page.locator("mark").first().getAttribute("style")).toContain("240");

  await user.goTo("Settings");
  await user.button("Change TOWN").click();
  await user.button("Remove").click();
  await user.see("This removes 2 spans");
  await user.button("Remove label").click();
  await user.goTo("Label");
  await expect.poll(user.shown).toBe("Anna in Lund");
});

test("a double click is one action", async () => {
  const user = new User(await open("annotate"));
  await user.button("New project").click();
  await user.button("Create project").dblclick();
  await user.import(lines("one", "two", "three", "four"));
  await user.button("Confirm").dblclick();
  await user.button("Nothing here").dblclick();
  await user.saved();
  await user.see("2 of 4 confirmed");
  await user.goTo("Compare");
  await user.pick(
    jsonl(
      "theirs.jsonl",
      ["one", "two", "three", "four"].map((text) => `[${text}|PER]`),
    ),
  );
  await user.button("Take theirs").dblclick({ delay: 100 });
  await user.saved();
  await user.see("1 difference to settle");
  await user.link("All projects").click();
  await user
    .link(/^Untitled/)
    .first()
    .waitFor();
  expect(await user.link(/^Untitled/).count()).toBe(1);
});

test("the keys work after a click on Next in file or Retrain", async () => {
  const user = new User(await open("annotate"));
  await user.start(lines("Anna in Lund"));
  await user.word("Anna").click();
  await user.page.getByLabel("Least sure").click();
  await user.press("1");
  await expect.poll(user.shown).toBe("[Anna|PER] in Lund");
  await user.button("Retrain").click();
  await user.press("2");
  await expect.poll(user.shown).toBe("[Anna|LOC] in Lund");
  await user.press("Enter");
  await user.see("1 of 1 confirmed");
});
