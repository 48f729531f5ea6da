/**
 * What earlier releases stored. These fixtures are never written anew: a new format gets one of its own beside them.
 * Release 0.1.0 wrote `database-1.json` (the rows of its IndexedDB) and `backup-1-used.json` from one inbox.
 */
import "fake-indexeddb/auto";
import { Dexie } from "dexie";
import { expect, test } from "vitest";
import { fixture, fixtureText } from "./files.ts";
import { add, chat, ignore, inbox, list, NOW, reopen, TODAY, texts } from "./service.ts";

const stored = async () => JSON.parse(await (await inbox.backup()).text());

async function putDatabase(head: object, chunks: object[]) {
  const database = new Dexie("whowhen-inbox");
  database.version(1).stores({ head: "", chunks: "[list+index]" });
  await database.table("chunks").clear();
  await database.table("head").put(head, 0);
  await database.table("chunks").bulkPut(chunks);
  database.close();
  reopen();
}

const { head, chunks } = JSON.parse(fixtureText("database-1.json"));

test.each([
  ["database", () => putDatabase(head, chunks)],
  ["backup", () => inbox.restore(fixture("backup-1-used.json"))],
])("a %s of format 1 opens whole, and keeps its edits, marks and UIDs when it is read again", async (_, open) => {
  const { version, ...old } = JSON.parse(fixtureText("backup-1-used.json"));
  await open();
  expect(await stored()).toMatchObject({ ...old, stale: true });

  await inbox.reconfigure({}, ignore, NOW);
  reopen();
  const { plans, messages, stale } = await stored();
  expect(stale).toBe(false);
  expect(plans).toHaveLength(old.plans.length);
  for (const { uid, edits, mark, sequence, withdrawn } of old.plans) {
    const plan = plans.find((plan) => plan.uid === uid);
    expect([plan.edits, plan.mark, plan.withdrawn]).toEqual([edits, mark, withdrawn]);
    expect(plan.sequence).toBeGreaterThanOrEqual(sequence);
  }
  expect(messages.map(({ text, mark }) => [text, mark])).toEqual(old.messages.map(({ text, mark }) => [text, mark]));
  expect(await texts({ place: "blorp" })).toEqual(["that blorp was nice"]);
  expect(await list({})).toMatchObject([
    { event: { title: "Birthday lunch", time: "14:15" } },
    { event: { title: expect.not.stringContaining("55512") } },
  ]);
  expect(await inbox.summary(TODAY)).toMatchObject({ calls: 1, parcels: 1, contacts: 1, region: "GB" });
  expect((await inbox.history()).imports).toMatchObject([{ contacts: 1 }, { messages: 6 }, { messages: 8 }]);
});

test("an inbox of format 1 takes a longer export of one of its chats, and a mark before it is read again", async () => {
  await putDatabase(head, chunks);
  const [{ plan }] = await list({});
  await inbox.mark([plan.uid], "done");
  reopen();
  expect(await inbox.summary(TODAY)).toMatchObject({ stale: true, upcoming: 1 });
  await add(
    new File(
      ["2027-03-10 10:10 - Ben: Dinner on Saturday at 7pm?\n2027-03-10 11:00 - Ben: hello"],
      "WhatsApp Chat with Ben.txt",
    ),
  );
  expect(await stored()).toMatchObject({ stale: false, threads: { length: 9 }, messages: { length: 15 } });
});

test("the first backup of format 1 opens with nothing lost", async () => {
  const { version, ...old } = JSON.parse(fixtureText("backup-1.json"));
  await inbox.restore(fixture("backup-1.json"));
  expect(await stored()).toMatchObject(old);
  expect(await list({})).toMatchObject([{ event: { title: "Birthday lunch", date: "2027-03-15", time: "13:00" } }]);
});

test("a backup of format 2 opens, and is written back with nothing lost", async () => {
  await inbox.restore(fixture("backup-2.json"));
  reopen();
  expect(await stored()).toEqual(JSON.parse(fixtureText("backup-2.json")));
});

test("a database of a later format is left alone", async () => {
  await putDatabase({ ...head, format: 99 }, chunks);
  await expect(inbox.deleteEverything()).rejects.toThrow("A later release");
  await putDatabase(head, []);
});

test.each([
  ["cut short", (json: string) => json.slice(0, -50)],
  ["A later release", (json: string) => json.replace('"version": 1', '"version": 99')],
  ["damaged at plans.0.found.date", (json: string) => json.replace('"date": "2027-03-15"', '"date": "soon"')],
  [
    "damaged at plans.0.found.repeat",
    (json: string) => json.replace('"until"', '"repeat": "FREQ=DAILY\\nEND:VEVENT", "until"'),
  ],
  ["damaged at messages", (json: string) => json.replace('"messages": [', '"messages": [null, ')],
  ["damaged at corrections.0", (json: string) => json.replace(/("spans".*?"end": )10/s, "$1999")],
  ["not a backup", () => "[]"],
])("a bad backup changes nothing: %s", async (cause, damage) => {
  await add(chat(["hello"]));
  await expect(inbox.restore(new File([damage(fixtureText("backup-1.json"))], "b.json"))).rejects.toThrow(cause);
  expect(await texts()).toEqual(["hello"]);
});
