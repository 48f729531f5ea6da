import { expect, test } from "vitest";
import { appInChromium } from "../harness.ts";
import { jsonl, lines, parseJsonl, record, User } from "./user.ts";

const open = appInChromium();

test("a CSV's columns may have any name, and the export is read again", async () => {
  const columns = { labels: "spam", confirmed: "yes", label: "ham" };
  const user = new User(await open("annotate"));
  await user.start({ name: "a.csv", content: "text,labels,confirmed,label\nring Anna,spam,yes,ham\n" });
  await user.press("ArrowLeft", "1", "Enter");
  await user.saved();
  for (const format of ["jsonl", "doccano"]) {
    const file = await user.export(format);
    await user.link("All projects").click();
    await user.createProject();
    await user.import(file);
    const [{ other_fields, ...again }] = parseJsonl(await user.export());
    expect({ ...again, ...other_fields }).toEqual({ ...record("ring [Anna|PER]"), ...columns });
  }
});

test("tab-separated text, JSONL with another field and Hugging Face's tags are read, each with its choice", async () => {
  const user = new User(await open("annotate"));
  await user.createProject();
  await user.pick(lines("ham\tsee you at six", "spam\twin a prize now"));
  await user.page.getByLabel("Column with the text").waitFor();
  await user.finishImport();

  await user.goTo("Files");
  await user.pick({ name: "a.jsonl", content: '{"question":"is anybody there","reply":"just me"}' });
  await user.see("is anybody there");
  await user.page.getByLabel("Field with the text").selectOption({ label: "reply" });
  await user.finishImport();

  await user.goTo("Files");
  await user.pick({ name: "b.jsonl", content: '{"tokens":["to","New","York"],"pos":[7,7,7],"ner_tags":[0,1,2]}' });
  await user.see("New labels: TAG_1.");
  await user.page.getByLabel("Field with the tags").waitFor();
  await user.page.getByLabel("Names of the tags").fill("['O', 'B-LOC', 'I-LOC']");
  await user.finishImport();
  expect(parseJsonl(await user.export("jsonl", "all"))).toMatchObject(
    ["see you at six", "win a prize now", "just me", "to [New York|LOC]"].map(record),
  );
});

test("labels for texts that the project has are applied, and removing the import takes them back", async () => {
  const user = new User(await open("annotate"));
  await user.start(lines("to Lund", "ring Anna!", "bye"));
  await user.press("ArrowLeft", "2", "Enter");
  await user.saved();
  const exported = async () => parseJsonl(await user.export("jsonl", "all"));
  const before = await exported();
  const content = "to O\nLund B-TOWN\n\nring O\nAnna B-FRIEND\n! O\n\nnew O\n";
  await user.pick({ name: "theirs.conll", content });
  await user.button("Import 2 messages").waitFor();
  await user.page.getByLabel("Replace my labels on 1 message").check();
  await user.finishImport();
  expect(await exported()).toMatchObject(["to [Lund|TOWN]", "ring [Anna|FRIEND]!", "bye", "new"].map(record));

  await user.button("Remove theirs.conll").click();
  await user.button("Remove import").click();
  await user.see("1 of 3 confirmed");
  expect(await exported()).toEqual(before);
  await user.goTo("Settings");
  expect(await user.button(/^Change /).count()).toBe(3);
});

test("messages are removed singly or by search, and another tab stays on its message", async () => {
  const user = new User(await open("annotate"));
  await user.start(lines("spam one", "keep", "spam two", "last"));
  const other = await user.inNewTab();
  await other.press("ArrowDown");
  await user.goTo("Messages");
  await user.page.getByLabel("Search").fill("spam");
  await user.button("Remove these").click();
  await user.button("Remove 2 messages").click();
  await other.see("0 of 2 confirmed");
  expect(await other.shown()).toBe("keep");
  await user.page.getByLabel("Search").clear();
  for (const [left, shown] of [
    [1, "last"],
    [0, undefined],
  ]) {
    await user.button("Remove message 1").click();
    await user.button("Remove 1 message").click();
    await user.see(`0 of ${left} confirmed`);
    if (shown) await expect.poll(other.shown).toBe(shown);
  }
  await other.see("Add messages");
});

test("CoNLL and brat leave out unconfirmed messages, and say so", async () => {
  const user = new User(await open("annotate"));
  await user.start(jsonl("a.jsonl", ["ring [Anna|PER]"]));
  await user.import(lines("unread"));
  for (const format of ["conll", "brat"]) {
    const file = await user.export(format, "all");
    await user.see("leaves out 1 unconfirmed message");
    await user.pick(file);
    await user.see("1 message, 1 of them confirmed.");
    await user.button("Cancel").click();
  }
});

test("a project can be in a language that has no shipped model", async () => {
  const user = new User(await open("annotate"));
  await user.button("New project").click();
  await user.page.getByLabel("Language").selectOption("other");
  await user.page.getByLabel("Its code").fill("de");
  await user.button("Create project").click();
  await user.see("German, from nothing");
  await user.import(jsonl("a.jsonl", ["ruf [Jürgen|PER] an"]));
  await user.import(lines("ruf Jürgen bitte an"));
  await expect.poll(user.shown).toBe("ruf [Jürgen|PER?] bitte an");
  expect(String((await user.export("conll")).content)).toContain("Jürgen\tB-PER");
});
