/** Files with what real exports hold besides messages, and as spreadsheets and mail programs save them. */
import { describe, expect, test } from "vitest";
import { callLink } from "../../www/src/inbox/handoff/links.ts";
import { readPasted } from "../../www/src/inbox/import/pasted.ts";
import { fixture, messagesOf, read } from "./files.ts";

const MISSED = "a missed call";
const times = (count: number, item: string) => Array(count).fill(item);

test.each([
  ["wa-android-filipino.txt", [MISSED, MISSED, "kita tayo bukas"], ["media", "deleted", "deleted"]],
  ["wa-android-hindi.txt", times(3, MISSED), ["media", ...times(3, "deleted")]],
  ["wa-ios-missed-calls.txt", times(4, MISSED), []],
  [
    "wa-android-korean-swedish.txt",
    times(3, MISSED),
    ["deleted", "deleted", ...times(3, "media"), "deleted", "deleted", "notice", "notice"],
  ],
  [
    "wa-ios-location.txt",
    ["meet me here at 6", "Town Library (1 High St, Exampleton): https://foursquare.com/v/0"],
    [],
  ],
  ["wa-android-caption-after-mark.txt", ["hi", "Dinner here on Friday at 7?"], ["media"]],
  ["kakao-windows-notices.txt", ["내일 7시에 봐", "응"], ["notice", "media", "notice", "notice"]],
  ["kakao-mac-notices.csv", ["내일 봐"], ["notice", "notice"]],
  ["kakao-android-placeholders.txt", ["내일 봐"], times(3, "media")],
  ["kakao-android-english.txt", ["lunch tomorrow?"], ["media"]],
  ["instagram-notices.json", ["lunch tomorrow?"], times(3, "notice")],
  ["excel-csv-cp949.csv", ["내일 봐"], []],
  ["excel-csv-windows-1252.csv", ["café tomorrow – 6pm"], []],
  ["excel-unicode-text-utf16.txt", ["café tomorrow – 6pm"], []],
])("%s gives its messages, and skips the rest", async (name, texts, skipped) => {
  const reading = await read(fixture(name));
  expect(messagesOf(reading).map(({ text, missedCall }) => (missedCall ? MISSED : text))).toEqual(texts);
  expect(reading.skipped.map(({ reason }) => reason)).toEqual(skipped);
});

test("an English KakaoTalk group has its title", async () => {
  expect((await read(fixture("kakao-android-english.txt"))).chats).toMatchObject([{ name: "Book club" }]);
});

test("words that only resemble a notice stay a message", async () => {
  const texts = ["I liked a message", "Missat samtal från banken, vet du varför?", "the media player is broken"];
  const messages = texts.map((content) => ({ sender_name: "Ana", timestamp_ms: 1805036700000, content }));
  const json = new File([JSON.stringify({ participants: [], messages })], "message_1.json");
  const chat = new File([texts.map((text) => `14/03/27, 15:05 - Ana: ${text}\n`).join("")], "chat.txt");
  for (const file of [json, chat]) {
    expect(messagesOf(await read(file)).filter(({ missedCall }) => !missedCall)).toHaveLength(3);
  }
});

test("UTF-8 is read after a megabyte of plain English", async () => {
  const start = "14/03/27, 15:05 - Ana: hello again\n".repeat(30_000);
  expect(messagesOf(await read(new File([start, "14/03/27, 15:06 - Åsa: hej"], "a.txt"))).at(-1)?.from).toBe("Åsa");
});

test.each([
  ["vcard-pause.vcf", { "Town Dental": ["+12025550147", "+442079460018", "+12025550148"] }],
  ["vcard-fax-first.vcf", { "Ana Berg": ["+46701740605"] }],
  ["outlook-vcard-1252.vcf", { "Åsa Berg": ["+46701740605"] }],
  ["google-csv-utf16.csv", { "Åsa Berg": ["+46701740605"] }],
  [
    "outlook-contacts.csv",
    {
      "Ana Berg": ["+46701740605"],
      "Bo Ek": ["+46701740606"],
      "Town Dental": ["+46701740607"],
      "Cy Ek": ["+46701740608", "+4684650040"],
    },
  ],
])("%s gives the numbers to dial, the best first", async (name, expected) => {
  const { contacts } = await read(fixture(name));
  const dialled = contacts.map(({ name, phones }) => [name, phones.map((phone) => callLink(phone).slice(4))]);
  expect(Object.fromEntries(dialled)).toEqual(expected);
});

test("Google's labels tell a fax from a mobile", async () => {
  const header = [1, 2, 3].map((number) => `Phone ${number} - Label,Phone ${number} - Value`);
  const { contacts } = await read(new File([`First Name,${header}\nAna,Work Fax,111,Home,222,Mobile,333`], "a.csv"));
  expect(contacts).toMatchObject([{ phones: ["333", "222"] }]);
});

describe("messages that were copied from a phone", () => {
  const paste = async (text: string) => (await readPasted({ text, from: "", time: "2027-01-02T12:00" }))({});

  test.each([
    "30/12, 18:02",
    "12/30, 6:02\u202fPM",
    "30/12 18:02",
    "30.12., 18:02",
    "12. 30. 오후 6:02",
    "18:02, 30/12",
    "30 Dec, 18:02",
  ])("[%s] is in the year that has just ended", async (stamp) => {
    expect(messagesOf(await paste(`[${stamp}] Priya: Dinner on Tuesday 5th?`))).toMatchObject([
      { time: "2026-12-30T18:02:00", from: "Priya", text: "Dinner on Tuesday 5th?" },
    ]);
  });

  test("run across the new year", async () => {
    const reading = await paste("[30/12, 18:02] Priya: Dinner?\n[02/01, 09:00] Sam: yes");
    expect(messagesOf(reading).map(({ time }) => time)).toEqual(["2026-12-30T18:02:00", "2027-01-02T09:00:00"]);
  });
});
