import { readFile } from "node:fs/promises";
import { expect, test } from "vitest";
import { loadStudio } from "whowhen/studio";
import { RULE_EXAMPLES } from "../../../www/src/try/examples.ts";
import { appInChromium, expectAccessible, PHONE } from "../harness.ts";
import { box, example, found, highlights, IN_LONDON, values, why, winner } from "./steps.ts";

const open = appInChromium();

test("typing a message highlights its entities and works out their values", async () => {
  const page = await open("try", IN_LONDON);
  await page.getByLabel("Sent at").fill("2027-03-10T09:00");
  await box(page).clear();
  await box(page).pressSequentially("😀 meet Sarah in London tomorrow");
  await expect.poll(highlights(page)).toEqual(["Sarah PER", "London LOC", "tomorrow DATE"]);
  await box(page).pressSequentially(" at 6pm, call 020 7946 0123");
  await expect.poll(values(page)).toEqual(["2027-03-11", "18:00", "+442079460123"]);
  await page.getByRole("row", { name: /^Person Sarah/ }).waitFor();
});

test("every kind of value is put in words, and so are the moments and the kind", async () => {
  const page = await open("try", IN_LONDON);
  await page.getByLabel("Sent at").fill("2027-03-10T09:00");
  const inWords = () => found(page).locator("data").allTextContents();
  await box(page).fill("standup is every other friday 3pm EST for 90 min");
  await expect.poll(inWords).toEqual(["Every other Friday", "15:00 New York time", "1 hour 30 minutes"]);
  await found(page)
    .getByText(/^Every other Friday, from Friday,? 12 March.*, 20:00 to 21:30$/)
    .waitFor();
  await box(page).fill("Your code is 482913. Use it to pay £24.50 this weekend");
  await expect.poll(inWords).toEqual(["482913", "£24.50", expect.stringMatching(/^13\s?–\s?14 March 2027$/)]);
  await found(page)
    .getByRole("definition")
    .filter({ hasText: /^Code$/ })
    .waitFor();
  await box(page).fill("see you at 7");
  await expect.poll(inWords).toEqual(["19:00 (pm is a guess)"]);
});

test("the country in use is shown, follows the language, and is chosen from a list", async () => {
  const page = await open("try", IN_LONDON);
  const country = page.getByRole("combobox", { name: "Country" });
  const inUse = () => country.locator(":checked").textContent();
  await page.getByLabel("Sent at").fill("2027-01-10T09:00");
  await box(page).fill("the party is on 3/4");
  await expect.poll(values(page)).toEqual(["2027-04-03"]);
  expect(await inUse()).toBe("United Kingdom (default)");

  await country.pressSequentially("44");
  expect(await values(page)()).toEqual(["2027-04-03"]);
  await country.selectOption("United States");
  await expect.poll(values(page)).toEqual(["2027-03-04"]);
  await example(page, "한국어").click();
  await expect.poll(inUse).toBe("South Korea (default)");
});

test("tomorrow moves on at midnight", async () => {
  const page = await open("try", IN_LONDON);
  await page.clock.setFixedTime("2027-03-10T23:59:30Z");
  await box(page).fill("see you tomorrow");
  await expect.poll(values(page)).toEqual(["2027-03-11"]);
  await page.clock.setFixedTime("2027-03-11T00:00:05Z");
  await expect.poll(values(page)).toEqual(["2027-03-12"]);
});

test("typed text outlasts another screen, another site, a reload and a tap on an example", async () => {
  const page = await open("try");
  const typed = "half a thought about Sarah";
  const expectTyped = () => expect.poll(() => box(page).inputValue()).toBe(typed);
  await box(page).fill(typed);
  await page.getByRole("link", { name: "Inbox" }).click();
  await box(page).waitFor({ state: "detached" });
  await page.goBack();
  await expectTyped();
  await page.goto("about:blank");
  await page.goBack();
  await expectTyped();
  await page.reload();
  await expectTyped();

  await example(page, "Svenska").click();
  await box(page).fill("a second thought");
  await example(page, "Filipino").click();
  await page.reload();
  await example(page, `Yours ${typed}`).click();
  await expectTyped();
  await example(page, "Yours a second thought").waitFor();
});

test("a correction holds, shows in the next message, outlasts a reload and can be forgotten", async () => {
  const page = await open("try");
  await box(page).fill("please feed the biscuit");
  await why(page).getByRole("radio", { name: "biscuit" }).check();
  await page.getByLabel("Correct it to").selectOption("Event");
  await expect.poll(highlights(page)).toEqual(["biscuit EVENT"]);

  await page.getByRole("button", { name: "See it in the next message" }).click();
  await page.reload();
  expect(await box(page).inputValue()).toBe("so what about biscuit then?");
  await page.getByRole("row", { name: /^Event biscuit Learned from you/ }).waitFor();
  expect(await winner(page)()).toMatch(/^You\s+Learned from your corrections/);

  await page.getByRole("button", { name: "Forget" }).click();
  await expect.poll(winner(page)).not.toMatch(/^You/);
  expect(await highlights(page)()).not.toContain("biscuit EVENT");
});

test("a highlight that is clicked can be removed, and selected words can be labelled", async () => {
  const page = await open("try");
  await box(page).fill("meet Sarah tomorrow at the blue door");
  await expect.poll(highlights(page)).toContain("tomorrow DATE");
  for (const _ of "blue door") await box(page).press("Shift+ArrowLeft");
  await page.getByLabel("Correct it to").selectOption("Place");
  await page.locator("mark", { hasText: "tomorrow" }).click({ force: true });
  await page.getByLabel("Correct it to").selectOption("No entity");
  await expect.poll(highlights(page)).toEqual(["Sarah PER", "blue door LOC"]);
  await page.getByRole("button", { name: "See it in the next message" }).click();
  await found(page).getByText("No longer found: tomorrow").waitFor();
});

test("a Korean input method is highlighted as it composes, and is not disturbed", async () => {
  const page = await open("try");
  await page.getByLabel("한국어").check();
  await box(page).clear();
  const input = await page.context().newCDPSession(page);
  const compose = async (...steps: string[]) => {
    for (const text of steps) await input.send("Input.imeSetComposition", { text, selectionStart: 1, selectionEnd: 1 });
  };
  await compose("ㄴ", "내");
  await input.send("Input.insertText", { text: "내" });
  await compose("ㅇ", "이", "일");
  await expect.poll(highlights(page)).toEqual(["내일 DATE"]);
  await input.send("Input.insertText", { text: "일" });
  await page.keyboard.type(" ");
  await compose("ㅂ", "보", "봐");
  expect(await box(page).inputValue()).toBe("내일 봐");
});

test("any word is explained, picked in the panel or by the caret", async () => {
  const page = await open("try");
  await box(page).fill("please call +44 20 7946 0123");
  await why(page).getByRole("radio", { name: "please" }).check();
  await expect.poll(winner(page)).toMatch(/^Tagger\s+O .*% sure/);
  await why(page).getByText("please is not part of an entity").waitFor();
  await box(page).press("End");
  await expect.poll(winner(page)).toMatch(/^Pattern\s+Phone/);
});

test("the examples of rules open on the word where a rule wins, and where α stops one", async () => {
  const page = await open("try");
  await example(page, RULE_EXAMPLES.overruling.title).click();
  await expect.poll(winner(page)).toMatch(/^Rule\s+No\. \d+ proposes .* so the rule overrules the tagger/s);
  await example(page, RULE_EXAMPLES.stopped.title).click();
  await why(page).getByText("so α stops the rule").waitFor();
  expect(await winner(page)()).toMatch(/^Tagger/);
  await why(page).getByText("What are tags, d and α?").click();
  await why(page).getByText("is how much surer the tagger is").waitFor();
});

test("a model with no rules says so", async () => {
  const studio = await loadStudio();
  const model = await readFile("models/en.model");
  const body = Buffer.from(studio.withoutRules(model, studio.rules(model)));
  const page = await open("inbox");
  await page.route("**/en-*.model", (route) => route.fulfill({ body }));
  await page.getByRole("link", { name: "Try" }).click();
  await why(page).getByText("This model has no correction rules").waitFor();
});

test("no stage wins with nothing to say", async () => {
  const page = await open("try");
  await page.getByLabel("English").check();
  await box(page).fill("gym every Monday. brisket stalled at 160, c u at 5 m8");
  await expect.poll(highlights(page)).toContain("every Monday REPEAT");
  for (const word of await why(page).getByRole("radio").all()) {
    await word.check();
    expect(await winner(page)()).not.toMatch(/None/);
  }
});

test("each language's example is detected, and only then is its model fetched", async () => {
  const page = await open("try");
  const fetched = () =>
    page.evaluate(() => performance.getEntriesByType("resource").filter(({ name }) => name.endsWith(".model")).length);
  for (const [at, language] of ["English", "한국어", "Svenska", "Filipino", "Hinglish"].entries()) {
    await example(page, language).click();
    await page.getByText(`Read as ${language}`).waitFor();
    await expect.poll(highlights(page)).toEqual(expect.arrayContaining([expect.stringMatching(/ DATE$/)]));
    expect(await fetched()).toBe(at + 1);
  }
});

test("a model that cannot be fetched gives an error and another try, and the message stays", async () => {
  const page = await open("try");
  await page.getByText("Read as English").waitFor();
  await box(page).fill("vi ses imorgon");
  await page.getByLabel("English").check();
  await page.context().setOffline(true);
  await page.getByLabel("Filipino").check();
  await page.getByRole("alert").waitFor();
  await page.context().setOffline(false);
  await page.getByRole("button", { name: "Try again" }).click();
  await page.getByText("Read as Filipino").waitFor();
  expect(await box(page).inputValue()).toBe("vi ses imorgon");
});

test("another try after a failed start detects the language again", async () => {
  const page = await open("docs");
  await page.route("**/*.wasm", (route) => route.abort());
  await page.getByRole("link", { name: "Try" }).click();
  await box(page).fill("vi ses vid stationen imorgon klockan tre");
  await page.getByRole("alert").waitFor();
  await page.unrouteAll();
  await page.getByRole("button", { name: "Try again" }).click();
  await page.getByText("Read as Svenska").waitFor();
});

test.each(["**/sv-*.model", "**/*.wasm"])("a download of %s that hangs can be tried again", async (files) => {
  const page = await open("docs");
  await page.clock.install();
  await page.route(files, () => undefined, { times: 1 });
  const hanging = page.waitForRequest(files);
  await page.getByRole("link", { name: "Try" }).click();
  await box(page).fill("vi ses vid stationen imorgon klockan tre");
  await hanging;
  await page.clock.runFor(10_000);
  await page.getByRole("button", { name: "Try again" }).click();
  await page.getByText("Read as Svenska").waitFor();
  await expect.poll(highlights(page)).toContain("imorgon DATE");
});

const NARROW = { ...PHONE, viewport: { width: 360, height: 740 } };

test("at 360 px, no word of the Found table is broken", async () => {
  const page = await open("try", NARROW);
  await box(page).fill("Barclays called Alexandra on Thursday at 7.30pm from +44 20 7946 0123");
  await expect.poll(highlights(page)).toContain("Thursday DATE");
  const broken = await found(page)
    .locator("td b, td data")
    .evaluateAll((cells) =>
      cells.flatMap(({ firstChild: text }) =>
        [...text.textContent.matchAll(/\S+/g)].filter(({ 0: word, index }) => {
          const range = new Range();
          range.setStart(text, index);
          range.setEnd(text, index + word.length);
          return range.getClientRects().length > 1;
        }),
      ),
    );
  expect(broken).toEqual([]);
});

test("the labels of short highlights stand side by side", async () => {
  const page = await open("try", NARROW);
  await page.getByLabel("한국어").check();
  await box(page).fill("낼3시");
  await expect.poll(highlights(page)).toEqual(["낼 DATE", "3시 TIME"]);
  const gap = () =>
    page.locator("mark").evaluateAll((marks) => {
      const [first, second] = marks.map((mark) => {
        const { left, width } = getComputedStyle(mark, "::before");
        return { left: mark.getBoundingClientRect().left + Number.parseFloat(left), width: Number.parseFloat(width) };
      });
      return second.left - first.left - first.width;
    });
  await expect.poll(gap).toBeGreaterThan(0);
});

test.each(["light", "dark"] as const)(
  "on a %s phone it is accessible, and the highlights line up",
  async (colorScheme) => {
    const page = await open("try", { ...PHONE, colorScheme });
    await box(page).fill(`<b>hi</b> Sarah\n${"see you tomorrow at 6pm in London ".repeat(5)}\n`);
    await expect.poll(highlights(page)).toContain("6pm TIME");
    expect(await box(page).evaluate((area) => area.scrollHeight - area.clientHeight)).toBe(0);
    expect(await page.evaluate(() => document.documentElement.scrollWidth)).toBe(390);
    await expectAccessible(page);
  },
);
