import fc from "fast-check";
import { strToU8, zipSync } from "fflate";
import { describe, expect, test } from "vitest";
import { XmlCleaner } from "../../www/src/inbox/import/xml-cleaner.ts";
import { CHAT_EXPORTS } from "./exports.ts";
import { fixture, fixtureText, messagesOf, read } from "./files.ts";

process.env.TZ = "UTC";

const CHAT = [
  ["2027-03-14T15:05:00", "lunch tomorrow at 1pm? 😀\nI pay"],
  ["2027-03-14T15:07:00", "yes, 좋아"],
  ["2027-03-15T10:00:00", "note: room 4"],
];
const SAVED_AS = {
  "as exported": (text: string) => text,
  "with a BOM and CRLF": (text: string) => `\ufeff${text.replaceAll("\n", "\r\n")}`,
  "with empty lines around it": (text: string) => (text.startsWith("<?xml") ? `${text}\n\n` : `\n\n${text}\n\n`),
};
const text = (content: string, name = "chat.txt") => new File([content], name);
const zip = (files: Record<string, string>, name: string) =>
  new File([zipSync(Object.fromEntries(Object.entries(files).map(([path, body]) => [path, strToU8(body)])))], name);
const timesAndTexts = async (file: File) => messagesOf(await read(file)).map(({ time, text }) => [time, text]);

describe.each([
  ["sms.xml", "sms", ["draft", "media"]],
  ["whatsapp-android.txt", "whatsapp", ["notice", "media"]],
  ["whatsapp-ios.txt", "whatsapp", ["notice", "media"]],
  ["kakaotalk-windows.txt", "kakaotalk", ["media"]],
  ["kakaotalk-android.txt", "kakaotalk", ["media"]],
  ["kakaotalk-ios.txt", "kakaotalk", ["notice"]],
  ["kakaotalk-mac.csv", "kakaotalk", ["media"]],
  ["telegram.json", "telegram", ["notice"]],
  ["messenger.json", "messenger", []],
  ["messenger-encrypted.json", "messenger", []],
  ["table.csv", "csv", ["notice"]],
])("%s", (name, source, skipped) => {
  test.each(Object.entries(SAVED_AS))("gives the one conversation, %s", async (_, save) => {
    const file = text(save(fixtureText(name)), name);
    const reading = await read(file);
    expect(await timesAndTexts(file)).toEqual(CHAT);
    expect(reading.source).toBe(source);
    expect(reading.chats).toHaveLength(1);
    expect(messagesOf(reading)[0]?.from).toBe("Åsa");
    expect(reading.skipped.map(({ reason }) => reason)).toEqual(skipped);
  });
});

test.each(Object.entries(CHAT_EXPORTS))("any messages come back from %s", async (_, write) => {
  const piece = fc.constantFrom(..."ab 1:,;\"'<>&-[]\\å각😀", "\nx", "END:VEVENT", "&#10;");
  const message = fc.record({
    at: fc.integer({ min: 2e7, max: 4e7 }).map((minutes) => new Date(minutes * 60_000)),
    from: fc.constantFrom("Åsa", "민지", "Mary O'Neil"),
    text: fc.array(piece).map((pieces) => `x${pieces.join("")}x`),
  });
  const roundTrip = fc.asyncProperty(fc.array(message, { minLength: 1 }), async (sent) => {
    const found = messagesOf(await read(write(sent), { dayOrder: "dmy" }));
    expect(found.map(({ time, from, text }) => [time, from, text]).sort()).toEqual(
      sent.map(({ at, from, text }) => [at.toISOString().slice(0, 19), from, text]).sort(),
    );
  });
  await fc.assert(roundTrip, { seed: 1, numRuns: 50 });
});

describe("WhatsApp", () => {
  test.each([
    "3/14/27, 3:05\u202fPM - Ana: hi",
    "14/03/27, 3:05\u202fpm - Ana: hi",
    "14/3/2027, 3:05 p.\u00a0m. - Ana: hi",
    "\u200e[14/03/27, 3:05:00\u202fPM] Ana: hi",
    "[2027-03-14, 15:05:00] Ana: hi",
    "2027-03-14 15:05 - Ana: hi",
    "14-03-2027 15.05 - Ana: hi",
    "14.3.2027 klo 15.05 - Ana: hi",
    "27/3/14 PM 3:05 - Ana: hi",
    "2027. 3. 14. 오후 3:05 - Ana: hi",
    "[2027. 3. 14. 오후 3:05:00] Ana: hi",
    "2027년 3월 14일 오후 3:05 - Ana: hi",
    "2027년 3월 14일 오후 3:05 - Ana: hi".normalize("NFD"),
    "3/14/27, 3:05 ng hapon - Ana: hi",
    "14/3/27, दोपहर 3:05 - Ana: hi",
    "[15:05, 14/03/2027] Ana: hi",
  ])("reads %s", async (line) => {
    expect(await timesAndTexts(text(line))).toEqual([["2027-03-14T15:05:00", "hi"]]);
  });

  test("asks for the order of day and month when the file cannot tell", async () => {
    const file = text("3/4/27, 15:05 - Ana: hi");
    expect((await read(file)).dayOrder).toEqual({
      order: undefined,
      example: "3/4/27",
      options: [
        { order: "dmy", date: "2027-04-03" },
        { order: "mdy", date: "2027-03-04" },
      ],
    });
    expect(messagesOf(await read(file, { dayOrder: "mdy" }))[0]?.time).toBe("2027-03-04T15:05:00");
  });

  test("takes the order in which time runs forwards", async () => {
    expect((await read(text("3/9/27, 15:05 - Ana: hi\n4/1/27, 15:05 - Ana: hi"))).dayOrder?.order).toBe("mdy");
  });

  test("finds the chat among an archive's files, and tells who the user is from its name", async () => {
    const files = { "_chat.txt": fixtureText("whatsapp-ios.txt"), "notes.txt": "milk", "1.jpg": "picture" };
    expect(await read(zip(files, "WhatsApp Chat - Åsa.zip"))).toMatchObject({ me: "Ben", chats: [{ name: "Åsa" }] });
  });

  test("keeps a missed call, and the caption of a picture", async () => {
    const chat = "14/03/27, 15:05 - Ana: Missed voice call\n14/03/27, 15:06 - Ana: a.jpg (file attached)\nour table";
    expect(messagesOf(await read(text(chat)))).toMatchObject([{ missedCall: true }, { text: "our table" }]);
  });
});

describe("KakaoTalk", () => {
  test.each(["kakaotalk-windows.txt", "kakaotalk-android.txt"])("%s reads when decomposed", async (name) => {
    expect(await timesAndTexts(text(fixtureText(name).normalize("NFD")))).toEqual(CHAT);
  });

  test("reads a header with no-break spaces, just after midnight", async () => {
    const line = "2027. 3. 14. 오전 12:23, 민지 : 안녕".replaceAll(" ", "\u00a0");
    expect(await timesAndTexts(text(line))).toEqual([["2027-03-14T00:23:00", "안녕"]]);
  });
});

test("a Unix time may be in seconds", async () => {
  const inSeconds = fixtureText("messenger.json").replace(/(\d{10})000/g, "$1");
  expect(await timesAndTexts(text(inSeconds, "message_1.json"))).toEqual(CHAT);
});

test("an SMS backup is cleaned alike wherever its chunks end", () => {
  const xml = fixtureText("sms.xml");
  const clean = (chunks: string[]) => {
    const cleaner = new XmlCleaner();
    return chunks.map((chunk) => cleaner.push(chunk)).join("") + cleaner.end();
  };
  const whole = clean([xml]);
  expect(whole).toContain('data=""');
  expect(whole).toContain("😀");
  for (let cut = 0; cut < xml.length; cut++) expect(clean([xml.slice(0, cut), xml.slice(cut)])).toBe(whole);
});

describe("a table", () => {
  test.each([
    ["semicolons and capitals", "TEXT;DATE;FROM\nhi, you;14.03.2027 15:05;Ana"],
    ["tabs, a title and empty rows", "My messages\n\ndate\tfrom\ttext\n\t\t\n3/14/2027 3:05 PM\tAna\thi, you"],
    ["the time apart", 'Datum,Tid,Från,Meddelande\n14 mars 2027,15:05,Ana,"hi, you"'],
    ["a Unix time", "timestamp,sender,body\n1805036700,Ana,hi, you"],
    ["a spreadsheet's count of days", 'date,from,text\n46460.6284722222,Ana,"hi, you"'],
    ["a time zone", 'date,from,text\n2027-03-15T00:05:00+09:00,Ana,"hi, you"'],
    ["no header", '2027-03-14 15:05,Ana,"hi, you"'],
  ])("reads with %s", async (_, csv) => {
    expect(await timesAndTexts(text(csv, "a.csv"))).toEqual([["2027-03-14T15:05:00", "hi, you"]]);
  });

  test("follows the columns that the user picks", async () => {
    const file = text("a,b,c\n2027-03-14 15:05,hi,Anastasia", "a.csv");
    const reading = await read(file, { columns: { date: 0, text: 1, sender: 2 } });
    expect(messagesOf(reading)).toMatchObject([{ text: "hi", from: "Anastasia" }]);
  });

  test("names the row of a day that does not exist", async () => {
    const { skipped } = await read(text("date,text\n2027-03-14,a\n2027-02-30,b", "a.csv"));
    expect(skipped).toEqual([{ reason: "date", where: "row 3", text: "2027-02-30,b" }]);
  });
});

describe.each(["2.1.vcf", "3.0.vcf", "4.0.vcf", "google.csv", "google-old.csv"])("contacts-%s", (ending) => {
  const name = `contacts-${ending}`;
  test.each(
    Object.entries({
      ...SAVED_AS,
      decomposed: (content: string) => content.normalize("NFD"),
      "with spaces at the ends of lines": (content: string) => content.replaceAll("\n", " \n"),
    }),
  )("gives the one phonebook, %s", async (_, save) => {
    expect((await read(text(save(fixtureText(name)), name))).contacts).toEqual([
      { name: "Åsa Lind", nicknames: [], phones: ["+46701740605", "+46701740606"] },
      { name: "김민지", nicknames: [], phones: ["010-2345-6789"] },
    ]);
  });
});

const half = (file: File) => new File([file.slice(0, file.size >> 1)], file.name);

test.each([
  ["is empty", text("")],
  ["is not an export of", text("Dear diary")],
  ["XML is cut short at line", half(fixture("sms.xml"))],
  ["backup of calls", text("<calls></calls>", "calls.xml")],
  ["JSON is damaged or cut short", half(fixture("telegram.json"))],
  ["archive is damaged or cut short", half(zip({ "_chat.txt": "x" }, "chat.zip"))],
  ["archive does not hold", zip({ "1.jpg": "x" }, "pictures.zip")],
  ["Excel workbook", zip({ "xl/workbook.xml": "x" }, "a.xlsx")],
  ["choose JSON", text("<!DOCTYPE html><p>", "messages.html")],
  ["is not an export of", new File([Uint8Array.of(0xff, 0xd8, 0xff, 0xe0, 0, 16)], "a.jpg")],
  [
    "UTF-8 text, but is damaged or cut short",
    new File([Buffer.from("3/14/27, 15:05 - Åsa: 내일 봐").subarray(0, -1)], "a.txt"),
  ],
  ["Row 2 has a quotation mark", text('date,text\n2027-03-14,"hi', "a.csv")],
  ["Card 1 has no END", text("BEGIN:VCARD\nFN:Ana", "a.vcf")],
])("a bad file is named, with the cause: %s", async (cause, file) => {
  await expect(read(file)).rejects.toThrow(new RegExp(`^${file.name}: .*${cause}`));
});
