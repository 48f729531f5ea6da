import { expect, test } from "vitest";
import { load } from "whowhen";
import { appInChromium } from "../harness.ts";
import { jsonl, lines, parseJsonl, record, User } from "./user.ts";

const open = appInChromium();

test("a renamed label keeps what the shipped model knows, here and in the model file", async () => {
  const user = new User(await open("annotate"));
  await user.start(lines("please call Sarah tomorrow"), { base: "shipped" });
  await expect.poll(user.shown).toBe("please call [Sarah|PER?] [tomorrow|DATE?]");
  await user.rename("PER", "PERSON");
  await user.rename("DATE", "DAY");
  await user.goTo("Label");
  await expect.poll(user.shown).toBe("please call [Sarah|PERSON?] [tomorrow|DAY?]");
  const ner = await load(await user.downloadModel());
  expect(ner.extract("please call Sarah tomorrow", { now: "2027-03-10T09:00" })).toMatchObject([
    { label: "PERSON" },
    { label: "DAY", value: "2027-03-11" },
  ]);
});

test("a label that gets another's name is merged into it, with its spans and suggestions", async () => {
  const user = new User(await open("annotate"));
  await user.start(jsonl("a.jsonl", ["[Acme|ORG] in [Lund|LOC]"]), { base: "shipped" });
  await user.import(lines("see you at 6pm"));
  for (const [from, to] of [
    ["ORG", "LOC"],
    ["TIME", "DATE"],
  ]) {
    await user.rename(from, to);
    await user.button("Merge labels").click();
    await user.button(`Change ${from}`).waitFor({ state: "detached" });
  }
  await user.goTo("Label");
  await expect.poll(user.shown).toBe("see you at [6pm|DATE?]");
  expect(parseJsonl(await user.export())).toMatchObject([record("[Acme|LOC] in [Lund|LOC]")]);
});

test("a file's labels are mapped to the project's, or left out", async () => {
  const user = new User(await open("annotate"));
  await user.createProject();
  await user.pick({
    name: "wnut.conll",
    content: "Ana\tB-person\nof\tO\nABBA\tB-group\nsang\tO\nSOS\tB-creative-work\n",
  });
  await user.see("New labels: group, creative-work.");
  await user.page.getByLabel("group", { exact: true }).selectOption("ORG");
  await user.page.getByLabel("creative-work").selectOption("");
  await user.finishImport();
  expect(parseJsonl(await user.export())).toMatchObject([record("[Ana|PER] of [ABBA|ORG] sang SOS")]);
  await user.goTo("Settings");
  expect(await user.button(/^Change /).count()).toBe(3);
});

test("undo in one tab brings a span back under the name that another tab gave its label", async () => {
  const first = new User(await open("annotate"));
  await first.start(lines("Anna in Lund"));
  await first.press("ArrowRight", "1", "Delete");
  await first.saved();
  await (await first.inNewTab()).rename("PER", "PERSON");
  await first.button("PERSON").waitFor();
  await first.press("Control+z");
  await expect.poll(first.shown).toBe("[Anna|PERSON] in Lund");
});

test.each([
  ["nothing", 80],
  ["shipped", 66],
] as const)("from %s, an import takes just as many labels as training does", async (base, room) => {
  const labelled = (count: number) =>
    jsonl(
      "a.jsonl",
      Array.from({ length: count }, (_, at) => `[w${at}|L${at}]`),
    );
  const user = new User(await open("annotate"));
  await user.createProject({ base, labels: "L0" });
  await user.pick(labelled(room + 1));
  await user.see(/That makes 81 labels.*a project can have 80/);
  expect(await user.button(/^Import \d/).isDisabled()).toBe(true);
  await user.page.getByLabel("L1", { exact: true }).selectOption("L0");
  await user.finishImport();
  await user.see(`Trained on ${room + 1} confirmed messages`);
  await user.goTo("Settings");
  await user.button("New label").click();
  await user.page.getByLabel("Name", { exact: true }).fill("MORE");
  await user.button("Save").click();
  await user.see("That makes 81 labels");
});
