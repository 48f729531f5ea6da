import { expect, test } from "vitest";
import { appInChromium } from "../harness.ts";
import { jsonl, lines, parseJsonl, record, User } from "./user.ts";

const open = appInChromium();

test("each format's export comes back the same, emoji and CRLF included", async () => {
  const messages = ["😀 ring [Åsa Berg|PER]\r\ni [Lund|LOC]", "inget här"];
  const user = new User(await open("annotate"));
  await user.start(jsonl("mine.jsonl", messages), { lang: "sv" });
  const files = [];
  for (const format of ["conll", "jsonl", "doccano", "label-studio", "prodigy", "spacy", "brat"]) {
    files.push(await user.export(format));
  }
  for (const file of files) {
    await user.link("All projects").click();
    await user.createProject({ lang: "sv" });
    await user.import(file);
    // CoNLL has no place for spacing.
    const expected = file === files[0] ? messages.map((text) => text.replace("\r\n", " ")) : messages;
    expect(parseJsonl(await user.export()), file.name).toMatchObject(expected.map(record));
  }
});

test("plain text is cut by line, paragraph or sentence, and a CSV's column can be chosen", async () => {
  const user = new User(await open("annotate"));
  await user.createProject();
  await user.pick(lines("It rains. We stay in.", "Bring tea.", "", "See you."));
  for (const [format, count] of Object.entries({ lines: 3, paragraphs: 2, sentences: 4 })) {
    await user.page.getByLabel("Format").selectOption(format);
    await user.button(`Import ${count} messages`).waitFor();
  }
  await user.button("Cancel").click();

  await user.pick({ name: "sms.csv", content: '\ufeffid;text;reply\r\n1;"hi; all well?";fine thanks\r\n' });
  await user.see("hi; all well?");
  await user.page.getByLabel("Column with the text").selectOption({ label: "reply" });
  await user.see("fine thanks");
  await user.finishImport();
  await expect.poll(user.shown).toBe("fine thanks");
});

test("a bad record is reported by line, the rest is kept, and a second import adds no copies", async () => {
  const user = new User(await open("annotate"));
  await user.createProject();
  const content = `${jsonl("", ["hi [Anna|FRIEND]"]).content}{"text": oops\n${jsonl("", ["bye"]).content}`;
  await user.pick({ name: "mixed.jsonl", content });
  await user.see("mixed.jsonl, line 2:");
  await user.see("New labels: FRIEND");
  await user.finishImport();
  await user.see("2 of 2 confirmed");
  await user.import(jsonl("again.jsonl", ["bye", "new"]));
  await user.see("3 of 3 confirmed");
});

test("imported predictions are suggestions, not progress", async () => {
  const user = new User(await open("annotate"));
  const result = [{ type: "labels", value: { start: 5, end: 9, text: "Anna", labels: ["PER"] } }];
  await user.start({
    name: "tasks.json",
    content: JSON.stringify([{ data: { text: "ring Anna" }, predictions: [{ result }] }]),
  });
  await expect.poll(user.shown).toBe("ring [Anna|PER?]");
  await user.see("0 of 1 confirmed");
});

test("where a file does not say how it counts emoji, the user is asked", async () => {
  const user = new User(await open("annotate"));
  await user.createProject();
  await user.pick({ name: "all.jsonl", content: '{"text":"😀 ring Åsalena","label":[[7,10,"PER"]]}' });
  await user.page.getByLabel("Offsets count").selectOption("code-points");
  await user.page.getByRole("dialog").getByText("Åsa", { exact: true }).waitFor();
  await user.finishImport();
  expect(parseJsonl(await user.export())).toMatchObject([record("😀 ring [Åsa|PER]lena")]);
});

test("a file that cannot be imported names the cause and adds nothing", async () => {
  const user = new User(await open("annotate"));
  await user.createProject();
  for (const [upload, cause] of [
    [lines("word ".repeat(10_001)), "Message 1 has over 50,000 characters"],
    [{ name: "cut.zip", content: "PK" }, "cut.zip could not be unpacked"],
  ] as const) {
    await user.pick(upload);
    await user.see(cause);
    expect(await user.button("Import").isDisabled()).toBe(true);
    await user.button("Cancel").click();
  }
  await user.see("0 of 0 confirmed");
});

test("a second annotator's export gives the agreement, and each difference is settled", async () => {
  const user = new User(await open("annotate"));
  await user.start(jsonl("mine.jsonl", ["[Anna|PER] met [Bo|PER]", "to  [New|LOC] York", "ask [Siri|PER]"]));
  await user.goTo("Compare");
  const theirs = ["to [New York|CITY]", "ask Siri", "[Anna|person] met [Bo|PER]", "not mine"];
  await user.pick(jsonl("theirs.jsonl", theirs));
  await user.see("2 differences to settle");
  // Two spans are shared, of four and three. The words agree in 5 of 8, and by chance in 22 of 64.
  const [f1, kappa, both] = await user.page.getByRole("definition").allTextContents();
  expect([f1, both]).toEqual(["57.1", "3"]);
  expect(Number(kappa)).toBe(0.43);
  await user.see("Left out: 1 message");

  await user.button("Keep mine").click();
  await user.see("1 difference to settle");
  await user.button("Undo").click();
  await user.see("2 differences to settle");
  await user.button("Take theirs").click();
  await user.see("1 difference to settle");
  await user.button("Keep mine").click();
  await user.see("0 differences to settle");
  await user.page.reload();
  await user.see("0 differences to settle");
  for (const [name, marked] of Object.entries({ again: theirs, third: ["[ask|PER] Siri"], back: theirs })) {
    await user.pick(jsonl(`${name}.jsonl`, marked));
    await user.see(`Agreement with ${name}.jsonl`);
    if (marked !== theirs) continue;
    await user.see("0 differences to settle");
    expect(await user.page.getByRole("definition").allTextContents()).toEqual([f1, kappa, both]);
  }
  expect(parseJsonl(await user.export())).toMatchObject(
    ["[Anna|PER] met [Bo|PER]", "to  [New York|CITY]", "ask [Siri|PER]"].map(record),
  );
});
