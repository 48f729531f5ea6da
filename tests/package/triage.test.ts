import { readFileSync } from "node:fs";
import fc from "fast-check";
import { expect, test } from "vitest";
import { detect, type Language, languages, load, type Message } from "whowhen";

const ner = await load(languages);

/** Two people's messages, a minute apart on a Wednesday. */
function thread(name: string, ...texts: string[]): Message[] {
  return texts.map((text, index) => ({
    text,
    time: `2027-03-10T09:0${index}`,
    from: index % 2 ? "Ben" : "Ana",
    thread: name,
  }));
}

const lunch = thread("lunch", "lunch friday?", "sure, where", "nandos at 1", "make it 2");
const appointments = (messages: Message[]) => ner.triage(messages).map(({ appointments }) => appointments[0]);

test.each<[Language, string]>([
  ["en", "see you at the station"],
  ["ko", "역에서 보자"],
  ["sv", "vi ses vid stationen"],
  ["fil", "kita tayo sa istasyon"],
  ["hi-en", "station pe milte hai"],
])("%s is detected, and gets its own model", async (lang, text) => {
  expect([await detect(text), ner.detect(text), ner.explain(text).lang]).toEqual([lang, lang, lang]);
});

test("only a loaded model is chosen", async () => {
  expect((await load(["ko", "en"])).explain("vi ses vid stationen").lang).toBe("en");
  await expect(detect(7 as never)).rejects.toMatchObject({ code: "BAD_ARGUMENT" });
});

test("an appointment sits, whole, on the last message that changed it", () => {
  const whole = { date: "2027-03-12", time: "14:00", where: "nandos", who: ["Ana", "Ben"], messages: [0, 2, 3] };
  expect(appointments(lunch)).toMatchObject([undefined, undefined, undefined, whole]);
  expect(ner.triage(lunch)[0]?.entities).toEqual(ner.extract("lunch friday?", { now: "2027-03-10T09:00" }));
});

test.each([
  ["ska vi äta middag på fredag kl 19?", "kan vi säga 20 istället", "måste tyvärr ställa in"],
  ["금요일 저녁 7시에 보자", "8시로 하자", "미안 약속 취소"],
  ["kita tayo sa biyernes 7pm", "gawin nating 8pm", "hindi na tuloy"],
  ["friday shaam 7 baje milte hai", "8 baje kar lete hai", "plan cancel hai yaar"],
])("%s is moved, then cancelled", (plan, move, cancel) => {
  expect(appointments(thread("a", plan, move))[1]).toMatchObject({ date: "2027-03-12", time: "20:00" });
  expect(appointments(thread("a", plan, move, cancel))).toEqual([undefined, undefined, undefined]);
});

test("each message gets a kind", () => {
  const texts = [
    "can you call me back",
    "dentist tomorrow at 3pm",
    "You have won a prize! Call 09061 555 300 now to claim",
  ];
  expect(ner.triage(thread("a", ...texts)).map(({ kind }) => kind)).toEqual(["callback", "appointment", "junk"]);
  expect(ner.triage([])).toEqual([]);
});

test.each<[Language, string, string]>([
  ["en", "Your login code is 482913. Don't share it.", "code"],
  ["en", "Your parcel is out for delivery and will arrive by 6pm", "delivery"],
  ["sv", "Din faktura på 349 kr förfaller den 30 mars", "bill"],
  ["ko", "[Web발신] 우리카드 승인 12,000원 일시불 03/09 12:10 김밥나라", "payment"],
  ["fil", "Nanalo ka ng P100,000! I-claim na dito", "junk"],
  ["hi-en", "Aapke khate me Rs 700 jama hue", "payment"],
])("in %s, %j is a %s", async (lang, text, kind) => {
  const [result] = (await load(lang)).triage([{ text, time: "2027-03-10T09:00" }]);
  expect(result).toMatchObject({ kind, appointments: [], cancelled: [] });
});

test("a cancelled plan sits on the message that called it off, with what it was before it moved", () => {
  const results = ner.triage(
    thread("a", "dinner friday at 7?", "yes", "can we make it 8?", "ok", "dinner is cancelled"),
  );
  expect(results.flatMap(({ appointments }) => appointments)).toEqual([]);
  expect(results[4]?.cancelled).toMatchObject([
    { time: "20:00", status: "agreed", earlier: [{ date: "2027-03-12", time: "19:00", movedBy: 2 }] },
  ]);
});

test("the reader is left out of titles, and need not call themselves back", () => {
  const messages = thread("a", "brunch on saturday at 11?", "yes!", "ok", "call me when you can");
  const results = ner.triage(messages.map((message) => ({ ...message, mine: message.from === "Ben" })));
  expect(results[0]?.appointments).toMatchObject([{ title: "Brunch with Ana", who: ["Ana"], status: "agreed" }]);
  expect([results[3]?.kind, results[3]?.call]).toEqual(["other", undefined]);
  expect(ner.triage(messages)[3]).toMatchObject({ kind: "callback", call: {} });
});

test("times are in the reader's zone, and a habit has its rule", () => {
  const find = (text: string) =>
    ner.triage([{ text, time: "2027-03-10T09:00Z" }], { timeZone: "Europe/London" })[0]?.appointments;
  expect(find("can we meet on friday at 3pm EST?")).toMatchObject([{ date: "2027-03-12", time: "20:00" }]);
  expect(find("shall we do lunch every tuesday at 1pm?")).toMatchObject([
    { date: "2027-03-16", time: "13:00", repeat: "FREQ=WEEKLY;BYDAY=TU" },
  ]);
});

const faults = readFileSync(new URL("../fixtures/thread-faults.jsonl", import.meta.url), "utf8").trim();
test.each(faults.split("\n").map((line) => JSON.parse(line)))("$fault: $messages.0.text", async (row) => {
  const results = (await load(row.lang)).triage(row.messages, { region: row.region });
  expect(results.flatMap(({ appointments }) => appointments)).toMatchObject(row.plans);
});

test("onProgress may use the extractor, or stop it", () => {
  const many = Array(1001).fill({ text: "see you on 3/4 at 5pm", time: "2027-03-01T09:00" });
  const onProgress = () => void ner.triage(lunch, { region: "US" });
  expect(ner.triage(many, { region: "GB", onProgress })[1000]?.entities[0]?.value).toBe("2027-04-03");
  const stop = () => {
    throw new RangeError("stopped");
  };
  expect(() => ner.triage(many, { onProgress: stop })).toThrow(RangeError);
  expect(appointments(lunch)[3]?.time).toBe("14:00");
});

test("progress is reported every thousand messages", () => {
  const counts: number[] = [];
  ner.triage(Array(2500).fill(lunch[1]), { onProgress: (done) => counts.push(done) });
  expect(counts).toEqual([1000, 2000]);
});

test("the order of the input, other threads and the form of a time change nothing", () => {
  const others = thread("other", "dinner friday at 8?", "have to cancel friday");
  const all = [...lunch.map((one, index) => (index % 2 ? { ...one, time: new Date(one.time) } : one)), ...others];
  const check = (mixed: Message[]) => {
    const found = appointments(mixed).filter((appointment) => appointment !== undefined);
    expect(found).toMatchObject([{ date: "2027-03-12", time: "14:00" }]);
    expect(found[0]?.messages.map((index) => mixed[index]?.text)).toEqual([
      "lunch friday?",
      "nandos at 1",
      "make it 2",
    ]);
  };
  fc.assert(fc.property(fc.shuffledSubarray(all, { minLength: all.length }), check), { seed: 1, numRuns: 30 });
});

test.each([
  [null, "BAD_ARGUMENT"],
  [{ text: 5, time: "2027-03-10T10:00", thread: "lunch" }, "BAD_ARGUMENT"],
  [{ text: "hi" }, "BAD_NOW"],
  [{ text: "hi", time: "2027-03-32T10:00", thread: "lunch" }, "BAD_NOW"],
  [{ text: "hi", time: "2027-03-10T10:00", from: 3 }, "BAD_ARGUMENT"],
  [{ text: "hi", time: "2027-03-10T10:00", mine: "yes" }, "BAD_ARGUMENT"],
])("%j is refused by its index, and leaves nothing behind", (bad, code) => {
  const refusal = expect.objectContaining({ code, message: expect.stringContaining("messages[4]") });
  expect(() => ner.triage([...lunch, bad as never])).toThrow(refusal);
  expect(appointments(thread("lunch", "thanks"))).toEqual([undefined]);
});
