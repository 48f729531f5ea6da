import type { Locator } from "playwright-core";
import { expect, test } from "vitest";
import { load } from "whowhen";
import { appInChromium, expectAccessible, PHONE } from "../harness.ts";
import { orders } from "./orders.ts";
import { jsonl, lines, parseJsonl, record, type Upload, User } from "./user.ts";

const open = appInChromium();

async function expectToFindOrders(model: Uint8Array) {
  const found = (await load(model)).extract("please order tacos for Grace");
  expect(found.map(({ text, label }) => [text, label])).toEqual([
    ["tacos", "DISH"],
    ["Grace", "PER"],
  ]);
}

test("import, correct, reload, retrain, export, and use the model in Node", async () => {
  const user = new User(await open("annotate"));
  await user.start(lines("😀 Anna wants pad thai", "ok then"), { name: "Lunch orders", labels: "PER, DISH" });
  await user.word("Anna").click();
  await user.button("PER").click();
  await user.word("pad").dragTo(user.word("thai"));
  await user.button("DISH").click();
  await user.saved();

  await user.page.reload();
  await expect.poll(user.shown).toBe("😀 [Anna|PER] wants [pad thai|DISH]");
  await user.see("0 of 2 confirmed");
  await user.button("Confirm").click();
  await user.button("Nothing here").click();
  await user.see("Every message is confirmed");
  await user.button("Retrain").click();
  await user.see("Trained on 2 confirmed messages");

  await user.import(jsonl("more.jsonl", orders(80)));
  await user.see("Trained on 82 confirmed messages");
  await user.page.getByRole("img", { name: /^F1 on held-out messages: [\d.]+ at 82 messages$/ }).waitFor();
  await user.import(lines("did Femi like the ramen"));
  await expect.poll(user.shown).toBe("did [Femi|PER?] like the [ramen|DISH?]");
  await user.see("82 of 83 confirmed");

  const exported = parseJsonl(await user.export());
  expect(exported).toMatchObject(["😀 [Anna|PER] wants [pad thai|DISH]", "ok then", ...orders(80)].map(record));
  await user.goTo("Model");
  const model = await user.download(() => user.button("Download model").click());
  expect(model.name).toBe("Lunch-orders.model");
  await expectToFindOrders(model.content);
});

test("the whole job by keyboard alone", async () => {
  const user = new User(await open("annotate"));
  const { page } = user;
  const tabTo = async (target: Locator) => {
    await target.and(page.locator(":not(:disabled)")).waitFor();
    for (let presses = 0; presses < 60; presses++) {
      if (await target.evaluate((element) => element === document.activeElement)) return;
      await user.press("Tab");
    }
    throw new Error(`Tab never reaches ${target}`);
  };
  const activate = async (target: Locator) => {
    await tabTo(target);
    await user.press("Enter");
  };
  const importFile = async ({ name, content }: Upload) => {
    const [chooser] = await Promise.all([page.waitForEvent("filechooser"), activate(user.button("Choose files"))]);
    await chooser.setFiles({ name, mimeType: "", buffer: Buffer.from(content) });
    await activate(user.button(/^Import \d/));
    await user.see(/Trained on/);
  };

  await activate(user.button("New project"));
  await page.getByRole("dialog").waitFor();
  await page.keyboard.type("Keys");
  await user.press("Tab", "Tab", "ArrowDown", "Tab");
  await page.keyboard.type("PER, DISH\n");
  await importFile(lines("tell Mary Ann to get pad thai"));

  await user.press("ArrowRight", "ArrowRight", "2");
  await expect.poll(user.shown).toBe("tell [Mary|DISH] Ann to get pad thai");
  await user.press("1", "Shift+ArrowRight");
  await expect.poll(user.shown).toBe("tell [Mary Ann|PER] to get pad thai");
  await user.press("Control+Shift+ArrowLeft");
  await expect.poll(user.shown).toBe("[tell Mary Ann|PER] to get pad thai");
  await user.press("Control+z", "Escape", "ArrowLeft", "Shift+ArrowLeft", "2", "ArrowLeft", "1");
  await expect.poll(user.shown).toBe("tell [Mary Ann|PER] to [get|PER] [pad thai|DISH]");
  await user.press("Delete", "Control+z", "Control+Shift+z");
  await user.saved();

  await page.reload();
  await expect.poll(user.shown).toBe("tell [Mary Ann|PER] to get [pad thai|DISH]");
  await user.press("Enter");
  await user.see("1 of 1 confirmed");
  await activate(user.button("Retrain"));
  await user.see("Trained on 1 confirmed message");
  await activate(user.link("Files"));
  await importFile(jsonl("more.jsonl", orders(80)));
  await user.see("Trained on 81 confirmed messages");

  await activate(user.link("Files"));
  const [first] = parseJsonl(await user.download(() => activate(user.button("Export 81 messages"))));
  expect(first).toMatchObject(record("tell [Mary Ann|PER] to get [pad thai|DISH]"));
  await activate(user.link("Model"));
  await expectToFindOrders((await user.download(() => activate(user.button("Download model")))).content);
});

test.each([
  ["a light desktop", { colorScheme: "light" }],
  ["a dark phone", { ...PHONE, colorScheme: "dark" }],
] as const)("every view is accessible and fits on %s", async (_, options) => {
  const user = new User(await open("annotate", { ...options, reducedMotion: "reduce" }));
  const check = async () => {
    await expectAccessible(user.page);
    expect(await user.page.evaluate(() => document.documentElement.scrollWidth <= innerWidth)).toBe(true);
  };
  const checkDialog = async (ready: Locator) => {
    await ready.waitFor();
    await check();
    await user.press("Escape");
  };
  await user.button("New project").click();
  await checkDialog(user.button("Create project"));
  await user.start(lines("did Femi like the ramen", "Femi again"), { base: "shipped" });
  await user.import(jsonl("more.jsonl", orders(60)));
  await user.see("Trained on 60");
  await user.word("Femi").click();
  await user.press("1");
  await check();
  await user.press("*");
  await checkDialog(user.button(/^Label [1-9]/));
  await user.press("?");
  await checkDialog(user.page.getByRole("dialog"));
  await user.goTo("Compare");
  await user.pick(jsonl("theirs.jsonl", [String(orders(1)[0]).replace("DISH", "LOC")]));
  await user.see("1 difference to settle");
  for (const tab of ["Compare", "Messages", "Model", "Files", "Settings"]) {
    await user.goTo(tab);
    await check();
  }
  await user.button("Change PER").click();
  await checkDialog(user.button("Save"));
  await user.goTo("Files");
  await user.pick(jsonl("again.jsonl", orders(70)));
  await checkDialog(user.button(/^Import \d/));
  await user.link("All projects").click();
  await user.link(/^Test/).waitFor();
  await check();
});
