import "fake-indexeddb/auto";
import { Dexie } from "dexie";
import { beforeEach, expect, test } from "vitest";
import type { Choices } from "../../www/src/inbox/import/types.ts";
import { countries } from "../../www/src/inbox/screen/regions.ts";
import { InboxService } from "../../www/src/inbox/store/service.ts";
import { NO_FILTERS, type View } from "../../www/src/inbox/store/views.ts";
import { CHAT_EXPORTS } from "./exports.ts";
import { fixture, fixtureText } from "./files.ts";

process.env.TZ = "UTC";

const TODAY = "2027-03-10";
const LUNCH = "Let's meet for lunch on Friday at 1pm";
const ignore = () => {};
let inbox: InboxService;

beforeEach(async () => {
  inbox = new InboxService();
  await inbox.deleteEverything();
});

async function add(file: File, choices: Choices = {}, to = inbox) {
  await to.open([file], ignore);
  await to.commit([choices], ignore);
}

/** A chat with Ana on a Wednesday, a minute between messages. */
function chat(texts: string[], name = "WhatsApp Chat with Ana.txt") {
  return new File([texts.map((text, minute) => `2027-03-10 09:${10 + minute} - Ana: ${text}\n`).join("")], name);
}

async function list(view: Partial<View>) {
  const whole = { list: "appointments", show: "upcoming", today: TODAY, ...NO_FILTERS, ...view } as View;
  return (await inbox.rows(whole, 0, 10_000)).rows;
}
const texts = async (filters = {}) =>
  (await list({ list: "messages", show: "all", ...filters })).map(({ message }) => message.text);

test.each(["sms.xml", "whatsapp-ios.txt", "kakaotalk-mac.csv", "telegram.json", "messenger.json", "table.csv"])(
  "importing %s again adds nothing",
  async (name) => {
    await add(fixture(name));
    await add(fixture(name));
    expect(await texts()).toHaveLength(3);
  },
);

test("a longer export under another name adds only what is new, and a message said twice stays twice", async () => {
  await add(chat(["hello", "how are you"]));
  const again = "2027-03-10 10:00 - Ana: ok\n";
  await add(new File([chat(["hello", "how are you"]), again, again], "WhatsApp Chat with Ana Cruz.txt"));
  expect(await texts()).toEqual(["ok", "ok", "how are you", "hello"]);
});

test("an appointment keeps its UID and the user's edit when a later message moves it", async () => {
  await add(chat([LUNCH]));
  const [{ plan, event }] = await list({});
  expect(event).toMatchObject({ date: "2027-03-12", time: "13:00" });
  const edited = await inbox.edit(plan.uid, { ...event, title: "Birthday lunch" });

  await add(chat([LUNCH, "make it 2pm instead"]));
  const moved = await list({});
  expect(moved).toMatchObject([{ plan: { uid: plan.uid }, event: { title: "Birthday lunch", time: "14:00" } }]);
  expect(moved[0].plan.sequence).toBeGreaterThan(edited.sequence);
});

test("a later cancellation moves the appointment to the closed ones", async () => {
  await add(chat([LUNCH]));
  await add(chat([LUNCH, "sorry, I have to cancel lunch"]));
  expect(await list({})).toEqual([]);
  expect(await list({ show: "closed" })).toMatchObject([{ plan: { withdrawn: true } }]);
});

test("the user's own request is no call to return", async () => {
  const file = new File(
    ["2027-03-10 09:00 - Ana: Please call me back\n2027-03-10 09:05 - Ben: Please call me"],
    "a.txt",
  );
  await add(file, { me: "Ben" });
  expect(await list({ list: "calls", show: "open" })).toMatchObject([{ sender: "Ana" }]);
});

test("an appointment is with the others, by their names in the phonebook", async () => {
  await add(fixture("contacts-2.1.vcf"));
  const file = new File([`2027-03-10 09:00 - +46 70 174 06 05: ${LUNCH}\n2027-03-10 09:05 - Ben: sure`], "a.txt");
  await add(file, { me: "Ben" });
  expect(await list({})).toMatchObject([{ event: { title: "Meet Åsa Lind" } }]);
});

test("the phonebook names a caller, and gives the number of a name", async () => {
  await add(fixture("contacts-2.1.vcf"));
  const calls = "2027-03-10 09:00 - +46 70 174 06 05: Missed voice call\n2027-03-10 09:05 - 김민지: Missed voice call";
  await add(new File([calls], "a.txt"));
  expect(await list({ list: "calls", show: "open" })).toMatchObject([
    { sender: "김민지", phone: "010-2345-6789" },
    { sender: "Åsa Lind", phone: "+46 70 174 06 05" },
  ]);
});

test("a correction can be filtered by, and search ignores case and composition", async () => {
  await add(chat(["that blorp was nice", "Smörgås (2)"]));
  await inbox.correct("that blorp was nice", [{ start: 5, end: 10, label: "LOC" }], ["blorp"], ignore);
  expect(await texts({ place: "Blorp" })).toEqual(["that blorp was nice"]);
  expect(await texts({ search: "SMÖRGÅS (".normalize("NFD") })).toEqual(["Smörgås (2)"]);
});

test("the engine takes every country that the settings offer, and reads dates by it", async () => {
  await add(chat(["Let's meet for lunch on 5/4/2027 at 1pm"]));
  const dates = new Map<string, string>();
  for (const { code } of countries()) {
    await inbox.reconfigure({ region: code }, ignore);
    dates.set(code, (await list({}))[0]?.event.date);
  }
  expect(dates.size).toBeGreaterThan(240);
  expect([dates.get("GB"), dates.get("US")]).toEqual(["2027-04-05", "2027-05-04"]);
});

test("two tabs that write at once lose nothing", async () => {
  await Promise.all([add(fixture("sms.xml")), add(fixture("telegram.json"), {}, new InboxService())]);
  expect(await texts()).toHaveLength(6);
});

test("one long chat reports its progress", async () => {
  const sent = Array.from({ length: 4000 }, (_, index) => ({
    at: new Date("2027-03-14"),
    from: "Ana",
    text: `${index}`,
  }));
  const shares: number[] = [];
  await inbox.open([CHAT_EXPORTS.WhatsApp(sent)], ignore);
  await inbox.commit([], ({ share }) => shares.push(share));
  expect(shares).toEqual(expect.arrayContaining([0, 0.5, 1]));
});

test("an inbox of several chunks is read back whole, also after it shrinks", async () => {
  const sent = Array.from({ length: 2500 }, (_, index) => ({
    at: new Date(Date.UTC(2027, 0, 1, 0, index)),
    from: index % 2 ? "Ana" : "Ben",
    text: `ok ${index}`,
  }));
  await add(CHAT_EXPORTS["SMS Backup & Restore"](sent));
  await inbox.deleteThread("sms:ben");
  inbox = new InboxService();
  expect((await texts()).reverse()).toEqual(sent.filter(({ from }) => from === "Ana").map(({ text }) => text));
});

// This file is never written anew. A new version of the format gets a file of its own beside it.
test("a backup of format 1 opens, and is written back with nothing lost", async () => {
  await inbox.restore(fixture("backup-1.json"));
  expect(await inbox.summary(TODAY)).toMatchObject({ messages: 3, upcoming: 1, calls: 0, contacts: 1, region: "SE" });
  expect(await list({})).toMatchObject([{ event: { title: "Birthday lunch", date: "2027-03-15", time: "13:00" } }]);
  expect(JSON.parse(await (await inbox.backup()).text())).toEqual(JSON.parse(fixtureText("backup-1.json")));

  await inbox.reconfigure({}, ignore);
  expect(await texts({ place: "blorp" })).toEqual(["that blorp was nice"]);
});

test("a database of version 1 opens", async () => {
  const { format, version, region, ...lists } = JSON.parse(fixtureText("backup-1.json"));
  await Dexie.delete("whowhen-inbox");
  const old = new Dexie("whowhen-inbox");
  old.version(1).stores({ head: "", chunks: "[list+index]" });
  await old.table("head").put({ revision: 7, region }, 0);
  for (const [list, items] of Object.entries(lists)) {
    await old.table("chunks").put({ list, index: 0, json: JSON.stringify(items) });
  }
  old.close();
  expect(JSON.parse(await (await new InboxService().backup()).text())).toMatchObject({ region, ...lists });
});

test.each([
  ["cut short", (json: string) => json.slice(0, -50)],
  ["A later release", (json: string) => json.replace('"version": 1', '"version": 99')],
  ["damaged at plans.0.found.date", (json: string) => json.replace('"date": "2027-03-15"', '"date": "soon"')],
  ["damaged at corrections.0", (json: string) => json.replace(/("spans".*?"end": )10/s, "$1999")],
  ["not a backup", () => "[]"],
])("a bad backup changes nothing: %s", async (cause, damage) => {
  await add(chat(["hello"]));
  await expect(inbox.restore(new File([damage(fixtureText("backup-1.json"))], "b.json"))).rejects.toThrow(cause);
  expect(await texts()).toEqual(["hello"]);
});
