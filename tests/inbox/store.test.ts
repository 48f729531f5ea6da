import "fake-indexeddb/auto";
import { expect, test } from "vitest";
import { encodingOf } from "../../www/src/inbox/import/encoding.ts";
import { InboxService } from "../../www/src/inbox/store/service.ts";
import { countries } from "../../www/src/ui/countries.ts";
import { CHAT_EXPORTS } from "./exports.ts";
import { fixture } from "./files.ts";
import { add, chat, ignore, inbox, LUNCH, list, NOW, reopen, TODAY, texts } from "./service.ts";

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

test("an appointment keeps its UID and the user's title when a later message moves it, and quotes that message", async () => {
  const agreed = [LUNCH, "Sam: yes, see you there"];
  expect(await add(chat(agreed))).toEqual({ new: 1 });
  const [{ plan, event }] = await list({});
  expect(event).toMatchObject({ date: "2027-03-12", time: "13:00" });
  const edited = await inbox.edit(plan.uid, { ...event, title: "Birthday lunch" });

  expect(await add(chat([...agreed, "make it 2pm instead"]))).toEqual({ moved: 1 });
  const moved = await list({});
  expect(moved).toMatchObject([{ plan: { uid: plan.uid }, event: { title: "Birthday lunch", time: "14:00" } }]);
  expect(moved[0].cause.message.text).toBe("make it 2pm instead");
  expect(moved[0].plan.sequence).toBeGreaterThan(edited.sequence);
});

test("a later cancellation closes the appointment, and is quoted", async () => {
  await add(chat([LUNCH]));
  expect(await add(chat([LUNCH, "sorry, I have to cancel lunch"]))).toEqual({ "called off": 1 });
  expect(await list({})).toEqual([]);
  expect(await list({ show: "closed" })).toMatchObject([
    { cause: { message: { text: "sorry, I have to cancel lunch" } } },
  ]);
});

test("the user's own request is no call to return", async () => {
  const file = new File(
    ["2027-03-10 09:00 - Ben: Please call me\n2027-03-10 09:05 - Ana: Please call me back"],
    "a.txt",
  );
  await add(file, { me: "Ben" });
  expect(await list({ list: "calls", show: "open" })).toMatchObject([{ sender: "Ana" }]);
});

test.each(["WhatsApp Chat with Club.txt", "a.txt"])(
  "importing %s again as another person changes whose messages are the user's",
  async (name) => {
    const file = new File(["2027-03-10 09:00 - Ben: hi\n2027-03-10 09:05 - Ana: hello"], name);
    await add(file, { me: "Ben" });
    await add(file, { me: "Ana" });
    expect(await list({ list: "messages", show: "all" })).toMatchObject([{ sender: "Me" }, { sender: "Ben" }]);
  },
);

test("an appointment is with the others, by their names in the phonebook", async () => {
  await add(fixture("contacts-2.1.vcf"));
  const file = new File([`2027-03-10 09:00 - +46 70 174 06 05: ${LUNCH}\n2027-03-10 09:05 - Ben: sure`], "a.txt");
  await add(file, { me: "Ben" });
  expect(await list({})).toMatchObject([{ plan: { who: ["Åsa Lind"] } }]);
});

test("the phonebook names a caller, and gives the number of a name", async () => {
  await add(fixture("contacts-2.1.vcf"));
  const calls = "2027-03-10 09:00 - +46 70 174 06 05: Missed voice call\n2027-03-10 09:05 - 김민지: Missed voice call";
  await add(new File([calls], "a.txt"));
  expect(await list({ list: "calls", show: "open" })).toMatchObject([
    { sender: "김민지", caller: { phones: ["010-2345-6789"] } },
    { sender: "Åsa Lind", caller: { phones: ["+46 70 174 06 05"] } },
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
  await inbox.open([CHAT_EXPORTS.WhatsApp(sent)], encodingOf, ignore);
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
  reopen();
  expect((await texts()).reverse()).toEqual(sent.filter(({ from }) => from === "Ana").map(({ text }) => text));
});

test("two chats of one name with no message in common stay apart, each with its own later messages", async () => {
  const alex = (...lines: string[]) => chat(lines, "Alex");
  const [first, second] = [
    ["hi from work", "Sam: happy new year"],
    ["hi from the gym", "Sam: happy new year"],
  ];
  await inbox.open([alex(...first), alex(...second)], encodingOf, ignore);
  expect((await inbox.preview([])).parts.map(({ namesakes }) => namesakes)).toEqual([[], ["Alex"]]);
  await inbox.commit([], ignore, NOW);
  await add(alex(...second, "new shoes"));
  await add(alex(...first, "new desk"));
  const rows = await list({ list: "messages", show: "all", search: "new" });
  expect(rows.map(({ chat, message }) => `${chat}: ${message.text}`).sort()).toEqual([
    "Alex (2): happy new year",
    "Alex (2): new shoes",
    "Alex: happy new year",
    "Alex: new desk",
  ]);
});

test("a chat goes on from one of its name if the user says so", async () => {
  await add(chat([LUNCH]));
  await add(new File(["2027-03-10 11:00 - Ana: make it 2pm instead"], "WhatsApp Chat with Ana.txt"), {
    continues: true,
  });
  expect(await list({})).toMatchObject([{ event: { time: "14:00" } }]);
});

test("two contacts of one name stay two, and a call from that name shows both numbers", async () => {
  const card = (...phones: string[]) =>
    `BEGIN:VCARD\nFN:Alex\n${phones.map((phone) => `TEL:${phone}\n`).join("")}END:VCARD\n`;
  await add(new File([card("+447700900111"), card("+447700900222"), card("07700 900222", "+442079460333")], "a.vcf"));
  await add(chat(["Missed voice call"], "Alex"));
  expect(await inbox.summary(TODAY)).toMatchObject({ contacts: 2 });
  expect(await list({ list: "calls", show: "open" })).toMatchObject([
    { caller: { phones: ["+447700900111", "+447700900222"] } },
  ]);
});

test("removing an import takes its messages and their changes, but not what another import held", async () => {
  await add(chat([LUNCH]));
  await add(chat([LUNCH, "make it 2pm instead"]));
  await add(chat(["hello"], "Ben"));
  await add(fixture("contacts-2.1.vcf"));
  const [contacts, ben, longer, shorter] = (await inbox.history()).imports;
  expect([contacts, ben, longer, shorter]).toMatchObject([
    { contacts: 2 },
    { messages: 1 },
    { messages: 2 },
    { messages: 1 },
  ]);

  await inbox.removeImport(longer.id, ignore, NOW);
  expect(await list({})).toMatchObject([{ event: { time: "13:00" }, plan: { moved: undefined } }]);
  await add(chat([LUNCH, "make it 2pm instead"]));
  await inbox.removeImport(shorter.id, ignore, NOW);
  expect(await texts()).toHaveLength(3);

  for (const { id } of (await inbox.history()).imports) await inbox.removeImport(id, ignore, NOW);
  const left = JSON.parse(await (await inbox.backup()).text());
  expect(left).toMatchObject({ threads: [], messages: [], plans: [], contacts: [], imports: [] });
});

test("removing a day from one message moves no other appointment, and can be undone", async () => {
  const wrong = "Let's meet and watch Wednesday together at 7pm";
  await add(chat([wrong]));
  for (const name of ["Ben", "Cy", "Dee"])
    await add(chat([`Let's meet for lunch on Wednesday at 1pm, ${name} here`], name));
  const days = async () => (await list({})).map(({ chat, event }) => `${chat} ${event.date}`).sort();
  const before = await days();
  const correction = { text: wrong, spans: [{ start: wrong.indexOf("7pm"), end: wrong.length, label: "TIME" }] };

  await inbox.correct(correction.text, correction.spans, ["Wednesday"], ignore, NOW);
  expect(await days()).not.toContain(before[0]);
  expect(await days()).toEqual(expect.arrayContaining(before.slice(1)));
  await inbox.undoCorrection(correction, ignore, NOW);
  expect(await days()).toEqual(before);
  expect((await inbox.history()).corrections).toEqual([]);
});

test("undoing the second correction of a message brings back the first", async () => {
  const text = "that blorp was nice";
  const as = (label: string) => ({ text, spans: [{ start: 5, end: 10, label }] });
  const label = async () => (await list({ list: "messages", show: "all" }))[0].message.entities[0].label;
  await add(chat([text]));
  for (const name of ["LOC", "ORG"]) await inbox.correct(text, as(name).spans, ["blorp"], ignore);
  expect(await label()).toBe("ORG");
  await inbox.undoCorrection(as("ORG"), ignore);
  expect(await label()).toBe("LOC");
});

test("a plan is found by someone who only said yes, by an edited place and by a note", async () => {
  await add(chat([`Sam: ${LUNCH}`, "yes"], "Ben"));
  await add(chat([`Ana: ${LUNCH}`, "Cy: yes", "Dee: what a day"], "Club"));
  const [first] = await list({ person: "Ben" });
  expect(first.chat).toBe("Ben");
  expect(await list({ person: "Cy" })).toMatchObject([{ chat: "Club" }]);
  expect(await list({ person: "Dee" })).toEqual([]);

  await inbox.edit(first.plan.uid, { ...first.event, where: "Café Rouge", notes: "bring the tickets" });
  expect((await inbox.summary(TODAY)).places).toContain("Café Rouge");
  for (const filters of [{ place: "Café Rouge" }, { search: "cafe" }, { search: "tickets" }]) {
    expect(await list(filters)).toMatchObject([{ chat: "Ben" }]);
  }
});

test.each([
  ["jose", "José is back"],
  ["josé", "jose is back"],
  ["cafe", "the Café".normalize("NFD")],
  ["soren", "Søren is back"],
  ["it's", "it’s back"],
  ["민지", "민지 왔어".normalize("NFD")],
  ["07700900777", "it is 07700 900777"],
  ["07700 900777", "it is +447700900777"],
  ["+44 7700 900777", "my number is 07700 900777"],
  ["9:30", "at 9:30"],
])("searching for %s finds “%s”", async (search, text) => {
  await inbox.reconfigure({ region: "GB" }, ignore);
  await add(chat([text, "something else, 12345"]));
  expect(await texts({ search })).toEqual([text.normalize()]);
});

test("a conversation comes a part at a time", async () => {
  await add(
    CHAT_EXPORTS.WhatsApp(
      Array.from({ length: 300 }, (_, index) => ({
        at: new Date(Date.UTC(2027, 0, 13, 0, index)),
        from: "Ana",
        text: `${index}`,
      })),
    ),
  );
  const [newest] = await list({ list: "messages", show: "all" });
  let part = await inbox.conversation(newest.message.id);
  expect(part).toMatchObject({ hasEarlier: true, hasLater: false });
  while (part.hasEarlier) part = await inbox.conversation(part.rows[0].message.id);
  expect(part.rows[0].message.text).toBe("0");
});
