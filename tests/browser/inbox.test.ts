import ICAL from "ical.js";
import { expect, test } from "vitest";
import { eventsIn } from "../inbox/calendars.ts";
import { CHAT_EXPORTS } from "../inbox/exports.ts";
import { fixturePath, fixtureText } from "../inbox/files.ts";
import { expectAccessible, PHONE } from "./harness.ts";
import { CALL, cards, expectCards, inboxInChromium, longChat, YES } from "./inbox-harness.ts";
import {
  button,
  chatWith,
  choose,
  confirmImport,
  downloadedBy,
  importFiles,
  LUNCH,
  pick,
  show,
  upload,
} from "./inbox-steps.ts";

const openInbox = inboxInChromium();

test("a chat becomes an event, which is edited and exported under the same UID", async () => {
  const page = await openInbox();
  await importFiles(page, chatWith("Ana", LUNCH, YES, "make it 2pm instead"));
  const [event, ...others] = eventsIn(await downloadedBy(button(page, "Add to calendar")));
  expect(others).toEqual([]);
  expect(await cards(page).locator(".highlighted").allTextContents()).toEqual(
    expect.arrayContaining([LUNCH, "make it 2pm instead"]),
  );
  expect(event).toMatchObject({ start: "2027-03-12T13:00:00Z", where: "Starbucks" });
  expect(await page.getByRole("link", { name: "Starbucks" }).getAttribute("href")).toContain("query=Starbucks");

  await button(page, "Edit").click();
  await page.getByLabel("Title").fill("Lunch, 점심 😀");
  await page.getByLabel("Date", { exact: true }).fill("2027-03-29");
  expect(eventsIn(await downloadedBy(button(page, "Save and add to calendar")))).toMatchObject([
    { uid: event.uid, sequence: event.sequence + 1, title: "Lunch, 점심 😀", start: "2027-03-29T12:00:00Z" },
  ]);

  await importFiles(page, chatWith("Ben", "Let's meet for dinner tomorrow at 7pm", YES));
  expect(eventsIn(await downloadedBy(button(page, "Add all to calendar")))).toMatchObject([
    { start: "2027-03-11T18:00:00Z" },
    { uid: event.uid },
  ]);
});

test("a pasted request becomes a call, a contact, and then is done", async () => {
  const page = await openInbox();
  await button(page, "Paste a message").click();
  await page.getByLabel("Or paste a message").fill(CALL);
  await page.getByLabel("From").fill("Åsa Lind");
  await button(page, "Add").click();
  expect(await page.getByRole("link", { name: "Call +" }).getAttribute("href")).toBe("tel:+442079460958");
  expect(await page.getByRole("link", { name: "Text +" }).getAttribute("href")).toBe("sms:+442079460958");

  await button(page, "Save contact").click();
  const card = new ICAL.Component(ICAL.parse(await downloadedBy(button(page, "Add to contacts"))));
  expect(["fn", "tel"].map((name) => card.getFirstPropertyValue(name))).toEqual(["Åsa Lind", "+442079460958"]);

  await button(page, "Mark as done").click();
  await page.getByText("Nothing needs you").waitFor();
  await button(page, "Undo").click();
  await expectCards(page, 1);
});

test("HTML, and a line that would end an event, stay text", async () => {
  const page = await openInbox();
  const markup = '<img src=x onerror="document.title=1"><script>document.title=1</script>';
  const text = `${LUNCH}\nEND:VEVENT\nBEGIN:VEVENT\n${markup}`;
  await pick(page, chatWith("<i>Ana", text));
  await page.getByRole("dialog").getByText(markup).waitFor();
  await confirmImport(page);
  expect(await cards(page).locator(".highlighted").textContent()).toBe(text);
  expect(await page.locator("main :is(img, script, i)").count()).toBe(0);
  expect(eventsIn(await downloadedBy(button(page, "Add to calendar")))).toMatchObject([{ notes: `<i>Ana: ${text}` }]);
});

test("the preview asks for the order of day and month, shows skipped lines, and knows a second import", async () => {
  const page = await openInbox();
  const file = upload("chat.txt", "3/4/27, 15:05 - Ana: hello\n3/4/27, 15:06 - Ben: <Media omitted>");
  await pick(page, file);
  await page.getByText("1 line skipped").waitFor();
  expect(await button(page, /^Import/).isDisabled()).toBe(true);
  await page.getByLabel("4 March 2027").check();
  await confirmImport(page);
  await page.getByRole("heading", { name: /Thursday,? 4 March/ }).waitFor();

  await pick(page, file);
  await page.getByLabel("4 March 2027").check();
  await page.getByText("not added twice: 1 of 1").waitFor();
});

test("a dropped table is read by the columns that the user picks", async () => {
  const page = await openInbox();
  await button(page, "Choose files").waitFor();
  const dataTransfer = await page.evaluateHandle(() => {
    const transfer = new DataTransfer();
    transfer.items.add(new File(["a;b;c\n2027-03-10 09:00;hi;Anastasia"], "table.csv"));
    return transfer;
  });
  await page.dispatchEvent("main", "drop", { dataTransfer });
  await page.getByLabel("Message", { exact: true }).selectOption("b");
  await page.getByLabel("Sender").selectOption("c");
  await confirmImport(page);
  expect(await page.getByLabel("Message from Anastasia").locator(".highlighted").textContent()).toBe("hi");
});

test("every kind of export is read in the browser, and can be searched and filtered", async () => {
  const page = await openInbox();
  const names = ["sms.xml", "kakaotalk-windows.txt", "telegram.json", "messenger.json", "contacts-2.1.vcf"];
  await importFiles(page, names.map(fixturePath));
  const zip = CHAT_EXPORTS["WhatsApp, zipped"]([{ at: new Date("2027-03-14"), from: "Jun", text: "room 5" }]);
  await importFiles(page, {
    name: zip.name,
    mimeType: "application/zip",
    buffer: Buffer.from(await zip.arrayBuffer()),
  });
  await show(page, "Messages");
  await page.getByText("13 messages").waitFor();
  await page.getByRole("searchbox").fill("ROOM");
  await expectCards(page, 5);
  await page.getByLabel("Person").selectOption("Jun");
  await expectCards(page, 1);
});

test("a damaged file among good ones is named, and nothing changes", async () => {
  const page = await openInbox();
  await pick(page, [chatWith("Ana", LUNCH), upload("sms.xml", fixtureText("sms.xml").slice(0, 500))]);
  expect(await page.getByRole("alert").textContent()).toMatch(/^sms\.xml: The XML is cut short/);
  await page.reload();
  await page.getByText("Drop in a chat").waitFor();
});

test("a correction is kept, and is learned for a message that comes later", async () => {
  const page = await openInbox();
  await importFiles(page, chatWith("Ana", "that blorp was nice"));
  await button(page, "Mark something missed").click();
  await page.getByLabel("Words").fill("blorp");
  await page.getByRole("radio", { name: "Place" }).check();
  await button(page, "Save correction").click();
  await cards(page).locator("[data-label=LOC]").click();
  await page.getByRole("radio", { name: "Organisation" }).check();
  await button(page, "Save correction").click();
  await cards(page).locator("[data-label=ORG]").waitFor();

  await page.reload();
  await importFiles(page, chatWith("Ben", "I think blorp is nice"));
  await expect.poll(() => cards(page).locator("[data-label=ORG]").allTextContents()).toEqual(["blorp", "blorp"]);
});

test("a backup brings back what “delete everything” took, and another tab follows", async () => {
  const page = await openInbox();
  await importFiles(page, chatWith("Ana", LUNCH));
  const other = await page.context().newPage();
  await other.goto(page.url());
  await expectCards(other, 1);

  await page.getByRole("link", { name: "Settings" }).click();
  const backup = await downloadedBy(button(page, "Back up"));
  await button(page, "Delete everything").click();
  await button(page.getByRole("dialog"), "Delete everything").click();
  await other.getByText("Drop in a chat").waitFor();

  await page.getByRole("link", { name: "Settings" }).click();
  await choose(button(page, "Restore"), upload("backup.json", backup));
  await expectCards(other, 1);
  expect(JSON.parse(await downloadedBy(button(page, "Back up")))).toEqual(JSON.parse(backup));
});

test("a cancelled import changes nothing, and a long list holds only the rows in sight", async () => {
  const page = await openInbox();
  // The engine is held back, so that the import is still under way however fast the machine is.
  await page.context().route("**/*.wasm", () => {});
  const file = await longChat(5000);
  await pick(page, file);
  await page.getByLabel("Which one is you?").selectOption("None of these");
  await button(page, /^Import/).click();
  await button(page.getByRole("dialog", { name: "Finding appointments" }), "Cancel").click();
  await page.getByText("Nothing was imported").waitFor();
  await page.context().unrouteAll();
  await page.getByText("Drop in a chat").waitFor();

  await importFiles(page, file);
  await show(page, "Messages");
  await page.getByText("5,000 messages").waitFor();
  await expect
    .poll(async () => {
      await page.keyboard.press("End");
      return cards(page).locator(".highlighted").allTextContents();
    })
    .toContain("message number 0");
  expect(await cards(page).count()).toBeLessThan(50);
});

test.each([
  ["a desktop, light", { colorScheme: "light" }, 16],
  ["a phone, dark", { ...PHONE, colorScheme: "dark" }, 16],
  ["a phone with text of twice the size", PHONE, 32],
] as const)("every list and dialog is accessible and fits the width, on %s", async (_, options, fontSize) => {
  const page = await openInbox({ ...options, reducedMotion: "reduce" });
  await page.evaluate((size) => document.documentElement.style.setProperty("font-size", `${size}px`), fontSize);
  const check = async () => {
    await expectAccessible(page);
    const overflows = await page
      .locator("html, dialog")
      .evaluateAll((all) => all.map((box) => box.scrollWidth - box.clientWidth));
    expect(Math.max(...overflows)).toBeLessThanOrEqual(0);
  };
  const checkDialog = async (opener: string) => {
    await button(page, opener).first().click();
    await page.getByRole("dialog").waitFor();
    await check();
    await page.keyboard.press("Escape");
  };
  await page.getByText("Drop in a chat").waitFor();
  await check();
  await button(page, "Try an example").click();
  await button(page.getByRole("status"), "Dismiss").click();
  await pick(page, [chatWith("Ana", LUNCH), chatWith("Ben", CALL, "x".repeat(300))]);
  await button(page, /^Import/).waitFor();
  await check();
  await confirmImport(page);
  for (const [list, ...openers] of [
    ["To do"],
    ["Appointments", "Edit", "Show conversation", "Add messages"],
    ["Calls", "Save contact"],
    ["Messages", "Mark something missed", "Change kind"],
  ] as const) {
    await show(page, list);
    await cards(page).first().waitFor();
    await check();
    for (const opener of openers) await checkDialog(opener);
  }
  await page.getByRole("link", { name: "History" }).click();
  await checkDialog("Remove");
  await check();
  await page.getByRole("link", { name: "Back" }).click();
  await page.getByRole("link", { name: "Settings" }).click();
  await checkDialog("Delete everything");
  await check();
});

test("the example's first view has appointments, calls, a bill, a parcel and a code to copy, and junk is folded", async () => {
  const page = await openInbox({ permissions: ["clipboard-read", "clipboard-write"] });
  const section = (name: string) => page.getByRole("region", { name });
  await button(page, "Try an example").click();
  await section("Appointments").getByRole("article", { name: "Ana" }).getByText("14:00").waitFor();
  await page.getByRole("link", { name: "nandos" }).waitFor();
  await section("Calls to return").getByRole("link", { name: "Call +442079460958" }).waitFor();
  await section("Bills due")
    .getByRole("heading", { name: /£42.50, due Monday,? 15 March/ })
    .waitFor();
  await section("Parcels coming")
    .getByRole("heading", { name: /Expected Friday,? 12 March/ })
    .waitFor();
  await button(section("Codes"), "Copy 482913").click();
  expect(await page.evaluate(() => navigator.clipboard.readText())).toBe("482913");

  await show(page, "Messages");
  const junk = cards(page).filter({ hasText: "Junk from" });
  expect(await junk.getByText("gift card").isVisible()).toBe(false);
  await junk.getByText("Junk from").click();
  await junk.getByText("gift card").waitFor();
  expect(await junk.locator("details :is(a, button)").count()).toBe(0);
});
