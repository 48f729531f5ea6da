/** Nothing in the Inbox changes unseen or for good. */
import { expect, test } from "vitest";
import { eventsIn } from "../inbox/calendars.ts";
import { fixturePath, fixtureText } from "../inbox/files.ts";
import { PHONE } from "./harness.ts";
import { cards, expectCards, inboxInChromium, longChat, YES } from "./inbox-harness.ts";
import {
  button,
  chatWith,
  confirmImport,
  downloadedBy,
  importFiles,
  LUNCH,
  pick,
  show,
  upload,
} from "./inbox-steps.ts";

const openInbox = inboxInChromium();
const DINNER = "Let's meet for dinner tomorrow at 7pm";

test("an import tells of a move and a cancellation, which quote their messages and are put back", async () => {
  const page = await openInbox();
  await importFiles(page, [chatWith("Ana", LUNCH, YES), chatWith("Ben", DINNER, YES)]);
  await page.getByRole("searchbox").fill("left over");
  const outcome = await importFiles(page, [
    chatWith("Ana", LUNCH, YES, "make it 2pm instead"),
    chatWith("Ben", DINNER, YES, "sorry, I have to cancel dinner"),
    chatWith("Cy", "Let's meet for coffee on Sunday at 10am", YES),
  ]);
  expect(outcome).toContain("1 new, 1 moved, 1 called off");
  expect(await page.getByRole("searchbox").inputValue()).toBe("");

  const changed = page.getByRole("region", { name: "Changed" });
  for (const [note, quote] of [
    [/Moved from 13:00/, "make it 2pm instead"],
    [/Called off/, "sorry, I have to cancel dinner"],
  ] as const) {
    const card = changed.getByRole("article").filter({ hasText: note });
    expect(await card.textContent()).toContain(quote);
    await button(card, "Put back").click();
    await card.waitFor({ state: "hidden" });
  }
  expect(eventsIn(await downloadedBy(button(page, "Add all to calendar"))).map(({ start }) => start)).toEqual([
    "2027-03-11T18:00:00Z",
    "2027-03-12T12:00:00Z",
    "2027-03-14T09:00:00Z",
  ]);
});

test("a move against the user's edit asks", async () => {
  const page = await openInbox();
  await importFiles(page, chatWith("Ben", DINNER, YES));
  await button(page, "Edit").click();
  await page.getByLabel("Starts").fill("19:15");
  await button(page, "Save").click();
  await importFiles(page, chatWith("Ben", DINNER, YES, "can we move dinner to Friday at 8pm?", "Sam: sure"));
  await page
    .getByText(/You set Thursday,? 11 March, 19:15, but the messages now say Friday,? 12 March, 20:00/)
    .waitFor();
  await button(page, "Follow the messages").click();
  await page.getByRole("region", { name: "Appointments" }).getByText("20:00").waitFor();
});

test("a plan in doubt stays out of “Add all to calendar” until it is kept, and a habit repeats there", async () => {
  const page = await openInbox();
  await pick(page, fixturePath("backup-2.json"));
  await show(page, "Appointments");
  const exported = () => downloadedBy(button(page, "Add all to calendar"));
  const before = await exported();
  await page.getByText("Left out until you keep them: 3 appointments").waitFor();
  for (const question of ["is a guess", "Is this a plan?"]) {
    const doubtful = cards(page).filter({ hasText: question });
    await button(doubtful, "Keep").click();
    await doubtful.waitFor({ state: "hidden" });
  }
  const after = await exported();
  expect([before, after].map((file) => eventsIn(file).length)).toEqual([1, 3]);
  expect(after).toContain("RRULE:FREQ=WEEKLY;BYDAY=TU");
});

test("a message is made an appointment or a call, and an import and a correction are taken back", async () => {
  const page = await openInbox();
  await importFiles(page, [chatWith("Ana", "that was lovely"), chatWith("+44 7700 900111", "nice weather")]);
  const changeKind = async (text: string, kind: string) => {
    await show(page, "Messages");
    await button(cards(page).filter({ hasText: text }), "Change kind").click();
    await button(page.getByRole("dialog"), kind).click();
  };
  await changeKind("weather", "Call to return");
  await changeKind("lovely", "Appointment");
  await page.getByLabel("Starts").fill("18:00");
  await button(page, "Save").click();
  await button(cards(page).filter({ hasText: "lovely" }), "Mark something missed").click();
  await page.getByLabel("Words").fill("lovely");
  await button(page, "Save correction").click();
  await show(page, "To do");
  await page.getByRole("link", { name: "Call +44 7700 900111" }).waitFor();
  await page.getByRole("article", { name: "Appointment with Ana" }).locator("[data-label=PER]").waitFor();

  await page.getByRole("link", { name: "History" }).click();
  await button(page.getByRole("region", { name: "Corrections" }), "Undo").click();
  await page.getByText("The correction is undone").waitFor();
  await button(page.getByRole("listitem").filter({ hasText: "900111" }), "Remove").click();
  await button(page.getByRole("dialog"), "Remove").click();
  await page.getByText("The import is removed").waitFor();
  await page.getByRole("link", { name: "Back" }).click();
  await expectCards(page, 1);
  expect(await cards(page).locator("[data-label]").count()).toBe(0);
});

test("a phone shows the number before the tap, and a double tap on Done closes one call", async () => {
  const page = await openInbox(PHONE);
  await importFiles(
    page,
    ["111", "222", "333"].map((end) => chatWith(`+447700900${end}`, "Missed voice call")),
  );
  await expectCards(page, 3);
  expect(await page.getByRole("link", { name: "Call +" }).first().innerText()).toBe("+447700900333");
  // Between the taps, the next card takes the first one's place. Their times are given, so that none is slow.
  const { x, y } = await button(page, "Mark as done").first().boundingBox();
  const tap = (timeStamp: number) =>
    button(page, "Mark as done")
      .first()
      .evaluate(
        (target, { timeStamp, ...place }) => {
          const click = new MouseEvent("click", { bubbles: true, cancelable: true, detail: 1, ...place });
          target.dispatchEvent(Object.defineProperty(click, "timeStamp", { value: timeStamp }));
        },
        { timeStamp, clientX: x, clientY: y },
      );
  await tap(1e9);
  await expectCards(page, 2);
  await tap(1e9 + 200);
  await page.reload();
  await expectCards(page, 2);
  await tap(1e9 + 2000);
  await expectCards(page, 1);
});

test("a pasted group has a preview, and is not imported until the user says who they are", async () => {
  const page = await openInbox();
  await button(page, "Paste a message").click();
  const lines = [
    "[28/02, 18:02] Priya: Dinner on Tuesday 16th at 7pm?",
    "[28/02, 18:05] Sam: yes! please call me",
    "[28/02, 18:06] Jo: ok",
  ];
  await page.getByLabel("Or paste a message").fill(lines.join("\n"));
  await button(page, "Add").click();
  await page.getByText("The file does not tell").waitFor();
  expect(await button(page, /^Import/).isDisabled()).toBe(true);
  await page.getByLabel("Which one is you?").selectOption("Sam");
  await confirmImport(page);
  await cards(page)
    .getByText(/Tuesday,? 16 March,$/)
    .waitFor();
  await expectCards(page, 1);
});

test("a second chat of one name is kept apart, unless the user joins them", async () => {
  const page = await openInbox();
  await importFiles(page, chatWith("Alex", "hi from work"));
  await importFiles(page, chatWith("Alex", "hi from the gym"));
  await pick(page, upload("WhatsApp Chat with Alex.txt", "2027-03-10 11:00 - Alex: new shoes"));
  await page.getByLabel("The same chat").check();
  await confirmImport(page);
  await expect.poll(() => cards(page).filter({ hasText: "in Alex (2)" }).count()).toBe(2);
});

test("a conversation scrolls to both its ends, and Back closes it", async () => {
  const page = await openInbox();
  await importFiles(page, await longChat(300));
  await button(page, "Show conversation").first().click();
  const bubbles = page.getByRole("dialog").getByRole("list");
  for (const [top, text] of [
    [-300, "message number 0"],
    [300, "message number 299"],
  ] as const) {
    const scrolled = () =>
      bubbles.evaluate((list, top) => {
        list.scrollBy(0, top);
        return Array.from(list.querySelectorAll(".highlighted"), ({ textContent }) => textContent);
      }, top);
    await expect.poll(scrolled, { interval: 20 }).toContain(text);
  }
  await page.goBack();
  await page.getByRole("dialog").waitFor({ state: "detached" });

  await page.getByRole("link", { name: "Try", exact: true }).click();
  await page.getByRole("link", { name: "Inbox" }).click();
  await button(page, "Add messages").click();
  await page.goBack();
  await page.goForward();
  await button(page, "Add messages").click();
  expect(await page.getByRole("dialog").count()).toBe(1);
});

test("a database of format 1 is read again when it is opened, and keeps its edit and its UID", async () => {
  const page = await openInbox();
  await page.getByText("Drop in a chat").waitFor();
  await page.evaluate(
    async ({ head, chunks }) => {
      const opening = indexedDB.open("whowhen-inbox");
      await new Promise((resolve) => opening.addEventListener("success", resolve));
      const transaction = opening.result.transaction(["head", "chunks"], "readwrite");
      transaction.objectStore("head").put(head, 0);
      for (const chunk of chunks) transaction.objectStore("chunks").put(chunk);
      await new Promise((resolve) => transaction.addEventListener("complete", resolve));
    },
    JSON.parse(fixtureText("database-1.json")),
  );
  await page.reload();
  await page.getByText("Your messages have been read again").waitFor();
  await page.getByRole("region", { name: "Parcels coming" }).waitFor();
  const lunch = page.getByRole("article", { name: "Birthday lunch" });
  expect(eventsIn(await downloadedBy(button(lunch, "Add to calendar")))).toMatchObject([
    { uid: "ca4d55aa739a68ce@whowhen", start: "2027-03-12T13:15:00Z" },
  ]);
});
