import "fake-indexeddb/auto";
import { readFileSync } from "node:fs";
import { Dexie } from "dexie";
import fc from "fast-check";
import { describe, expect, test } from "vitest";
import { load } from "whowhen";
import { loadStudio } from "whowhen/studio";
import { restoreBackup, writeBackup } from "../../www/src/annotate/store/backup.ts";
import { appendMessages, database, readMessages, readProject } from "../../www/src/annotate/store/database.ts";
import { openDifferences } from "../../www/src/annotate/store/differences.ts";
import { indexAfter } from "../../www/src/annotate/store/entries.ts";
import { upgradeRegex } from "../../www/src/annotate/store/format-1.ts";
import { MessageLog } from "../../www/src/annotate/store/message-log.ts";
import { confirm, putSpan } from "../../www/src/annotate/store/spans.ts";
import { ENOUGH_TO_SCORE, heldOutTexts } from "../../www/src/annotate/work/held-out.ts";
import { relabel } from "../../www/src/annotate/work/relabel.ts";
import { removeMessages } from "../../www/src/annotate/work/removal.ts";

fc.configureGlobal({ seed: 4 });

const backup = (version: number) =>
  readFileSync(new URL(`../browser/annotate/fixtures/backup-${version}.json`, import.meta.url), "utf8");
const [first] = JSON.parse(backup(1)).projects;

async function restored(content: string): Promise<number> {
  await restoreBackup(new File([content], "backup.json"));
  return (await database.projects.toCollection().last()).id;
}

describe("format 1", () => {
  test("a database opens whole, with its patterns and decisions as they were meant", async () => {
    const old = new Dexie("whowhen-annotate");
    old.version(1).stores({ projects: "++id", log: "++id, project", models: "", comparisons: "" });
    const id = await old.table("projects").add({ ...first.settings });
    await old.table("log").add({ project: id, added: first.messages });
    await old.table("comparisons").put(first.comparison, id);
    await old.table("models").put({ bytes: new Uint8Array([1]), entries: 1, confirmed: 2 }, id);
    old.close();

    const patterns = [{ label: "INVOICE", regex: "(?i)INV-[0-9]{4}" }];
    expect(await readProject(id)).toEqual({ ...first.settings, id, patterns, renamed: {}, imports: [] });
    expect(await readMessages(id)).toEqual(first.messages);
    expect(await database.models.get(id)).toMatchObject({ bytes: new Uint8Array([1]), entries: 1, revisions: 0 });
    const comparison = await database.comparisons.get(id);
    expect(openDifferences(first.messages, comparison)).toMatchObject([{ start: 12, end: 20 }]);

    const fromBackup = await restored(backup(1));
    expect((await readProject(fromBackup)).patterns).toEqual(patterns);
    expect(await database.comparisons.get(fromBackup)).toEqual(comparison);
  });

  test.each([
    ["(ab|cd)-(?P<n>[0-9])(?<m>x)", "(?i)(?:ab|cd)-(?:[0-9])(?:x)"],
    [String.raw`\(a\)\\(b)`, String.raw`(?i)\(a\)\\(?:b)`],
    ["[(][](][^](][[:alpha:](][a[b](](c)", "(?i)[(][](][^](][[:alpha:](][a[b](](?:c)"],
    ["(?i)a](?:b)(?s:c)(d)", "(?i)a](?:b)(?s:c)(?:d)"],
  ])("the pattern %s becomes %s", (old, upgraded) => {
    expect(upgradeRegex(old)).toBe(upgraded);
  });

  test("an upgraded pattern ignores case and labels its whole match", async () => {
    const patterns = [{ label: "ORDER", regex: upgradeRegex("(ZX|ZY)-([0-9]+)") }];
    const ner = await load((await loadStudio()).train([], { lang: "en", patterns }));
    expect(ner.extract("zx-12 or ZY-3").map(({ text }) => text)).toEqual(["zx-12", "ZY-3"]);
  });
});

test("a backup of format 2 comes back the same", async () => {
  await restored(backup(2));
  const { projects } = JSON.parse(await (await writeBackup()).text());
  expect(projects.at(-1)).toEqual(JSON.parse(backup(2)).projects[0]);
});

describe("a tab that has not caught up", () => {
  async function staleLog() {
    const id = await database.projects.add({ ...first.settings, renamed: {}, imports: [] });
    await appendMessages(
      id,
      ["secret", "Anna", "Bo"].map((text) => ({ text, spans: [], confirmed: false })),
    );
    const log = new MessageLog(id, (error) => expect.fail(String(error)));
    await log.catchUp();
    return { id, log };
  }

  test("writes a renamed label under its new name", async () => {
    const { id, log } = await staleLog();
    await relabel(id, "PER", { name: "PERSON", hue: 5, key: "1" });
    await log.edit([1], (message) => putSpan(message, { start: 0, end: 4, label: "PER" }));
    await log.undo();
    await log.redo();
    expect((await readMessages(id))[1].spans).toEqual([{ start: 0, end: 4, label: "PERSON" }]);
  });

  test("edits and undoes the message that it meant, and nothing is left of a removed one", async () => {
    const { id, log } = await staleLog();
    await log.edit([0, 2], (message) => confirm(message, []));
    await removeMessages(id, [{ index: 0, text: "secret" }]);
    await log.edit([1], (message) => confirm(message, []));
    const states = async () => (await readMessages(id)).map(({ text, confirmed }) => `${text} ${confirmed}`);
    expect(await states()).toEqual(["Anna true", "Bo true"]);
    await log.undo();
    await log.undo();
    expect(await states()).toEqual(["Anna false", "Bo false"]);
    expect(JSON.stringify(await database.log.where({ project: id }).toArray())).not.toContain("secret");
  });

  test("removes no message in the place of one that is gone", async () => {
    const { id } = await staleLog();
    await removeMessages(id, [{ index: 0, text: "secret" }]);
    await expect(removeMessages(id, [{ index: 0, text: "secret" }])).rejects.toThrow("changed elsewhere");
    expect(await readMessages(id)).toHaveLength(2);
  });
});

test("an index follows its message through a removal", () => {
  fc.assert(
    fc.property(fc.array(fc.boolean()), (isRemoved) => {
      const all = [...isRemoved.keys()];
      const [removed, left] = [true, false].map((side) => all.filter((index) => isRemoved[index] === side));
      for (const index of all) expect(indexAfter(removed, index) ?? -1).toBe(left.indexOf(index));
    }),
  );
});

test("the promised number of messages always gives a score, and leaves most to train on", () => {
  fc.assert(
    fc.property(fc.uniqueArray(fc.lorem(), { minLength: ENOUGH_TO_SCORE, maxLength: ENOUGH_TO_SCORE }), (texts) => {
      const spans = [{ start: 0, end: 1, label: "X" }];
      const { size } = heldOutTexts(texts.map((text) => ({ text, spans, confirmed: true })));
      expect(size).toBeGreaterThanOrEqual(5);
      expect(size).toBeLessThan(13);
    }),
  );
});
