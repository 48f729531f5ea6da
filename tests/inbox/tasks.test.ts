/** Calls, bills, parcels, codes and junk, from an SMS backup through the real engine. */
import { expect, test } from "vitest";
import { contactDetails } from "../../www/src/inbox/handoff/contact-details.ts";
import { addDays } from "../../www/src/inbox/time.ts";
import { add, chat, ignore, inbox, list, overview, TODAY } from "./service.ts";

const MUM = "+447700900111";
const CALL = "Please call me back";

/** Each has its sender, its text, how many days ago it came, and whether it is the user's answer. */
function sms(...messages: [address: string, text: string, daysAgo?: number, mine?: boolean][]) {
  const elements = messages.map(([address, text, daysAgo = 0, mine], minute) => {
    const date = Date.parse(`${addDays(TODAY, -daysAgo)}T09:${10 + minute}Z`);
    const name = address === MUM ? "Mum" : "null";
    return `<sms address="${address}" date="${date}" type="${mine ? 2 : 1}" body="${text}" contact_name="${name}"/>`;
  });
  return new File(["<smses>", ...elements, "</smses>"], "sms.xml");
}

const calls = (show = "open") => list({ list: "calls", show });

test("Call dials the sender, and not another person's number in the message", async () => {
  await add(sms([MUM, "Give me a ring. Jo's new number is 07700 900777"]));
  const [row] = await calls();
  expect(row.caller).toEqual({ name: "Mum", phones: [MUM] });
  const number = row.message.entities.find(({ label }) => label === "PHONE");
  expect(contactDetails(row, [], number).name).not.toBe("Mum");
});

test("a number without a country code is in its sender's country", async () => {
  await inbox.reconfigure({ region: "US" }, ignore);
  await add(
    sms(
      ["+919876543210", "call me back on 9876543211"],
      ["+12025550147", "call me back on 202-555-0148"],
      [MUM, "call me back on 07700 900333"],
    ),
  );
  const phones = (await calls()).map(({ caller }) => caller.phones);
  expect(phones).toEqual([["+447700900333"], ["+12025550148"], ["+919876543211"]]);
});

test("a new contact has the name that the caller gives, and never the user's", async () => {
  await add(sms(["+447700900222", "Hi Sam, it's Dave the plumber. Please call me back on +44 7700 900333"]));
  const [row] = await calls();
  const number = row.message.entities.find(({ label }) => label === "PHONE");
  for (const picked of [undefined, number]) {
    expect(contactDetails(row, [], picked)).toMatchObject({ name: "Dave", phone: "+447700900333" });
  }
  expect(contactDetails({ ...row, caller: { name: "Sam", phones: [] } }, ["Sam Lee"]).name).toBe("");
});

test("one person's calls are one card, old ones stand apart, and a later reply closes them", async () => {
  const asked: Parameters<typeof sms> = [
    [MUM, CALL, 900],
    [MUM, CALL, 400],
    [MUM, CALL, 2],
    [MUM, CALL, 1],
    [MUM, CALL],
  ];
  await add(sms(...asked));
  expect((await calls()).map(({ task }) => task.ids.length)).toEqual([3]);
  expect((await calls("old")).map(({ task }) => task.ids.length)).toEqual([2]);

  await add(sms(...asked, [MUM, "sorry, was driving", 0, true]));
  expect([...(await calls()), ...(await calls("old"))]).toEqual([]);
  const [closed] = await calls("closed");
  expect(closed.cause.message.text).toBe("sorry, was driving");
  await inbox.mark(closed.task.ids, "open");
  expect(await calls()).toHaveLength(1);
});

test("a person is one across apps, and what the user writes in a group answers nobody", async () => {
  await add(new File([`BEGIN:VCARD\nFN:Mum\nTEL:07700 900111\nEND:VCARD`], "a.vcf"));
  await add(sms([MUM, CALL]));
  await add(chat(["Missed voice call", "Missed video call"], "Mum"));
  await add(chat([`Mum: ${CALL}`, "Ben: nice weather", "Sam: lovely"], "Family"), { me: "Sam" });
  expect((await calls()).map(({ task }) => task.ids.length)).toEqual([4]);
});

test("any message can be made a call, however old, and also the user's own", async () => {
  await add(sms([MUM, "nice weather", 300], [MUM, "lovely", 200, true]));
  for (const { message } of await list({ list: "messages", show: "all" })) {
    const undo = await inbox.setKind([message.id], "callback");
    expect(await calls()).toMatchObject([{ caller: { name: "Mum", phones: [MUM] } }]);
    await inbox.undo(undo);
  }
  expect(await calls()).toEqual([]);
});

test("the first view has the doctor, the bill, the parcel and the code, and none of the junk or the past", async () => {
  await inbox.reconfigure({ region: "GB" }, ignore);
  await add(
    sms(
      ["Water", "Your water bill of £38.00 is due on 20 October. Please pay by then.", 150],
      ["Parcels", "Your parcel is out for delivery today", 60],
      ["Bank", "Your verification code is 111222", 30],
      ["Water", "Your water bill of £42.50 is due on 20 March. Please pay by then.", 5],
      ["Water", "Reminder: your bill of £42.50 is due on 20 March.", 1],
      ["Parcels", "Your parcel will be delivered on Friday between 9am and 11am"],
      ["55512", "Reminder: your blood test is on Monday 15 March at 9:30am at the Health Centre"],
      ["Bank", "Your verification code is 482913"],
      ["+447700900999", "WINNER! You have won a £500 prize. Call 09098790123 now to claim"],
    ),
  );
  expect(await overview()).toMatchObject({
    appointments: { rows: [{ event: { date: "2027-03-15", time: "09:30" } }] },
    bills: { rows: [{ task: { due: "2027-03-20", ids: { length: 2 } } }] },
    parcels: { rows: [{ task: { due: "2027-03-12" } }] },
    codes: { rows: [{ message: { text: "Your verification code is 482913" } }] },
    calls: { count: 0 },
  });
  for (const name of ["bills", "parcels"]) expect(await list({ list: name, show: "old" })).toHaveLength(1);
  expect(await list({ list: "messages", show: "junk" })).toHaveLength(1);
});
