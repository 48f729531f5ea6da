import type { Page } from "playwright-core";
import { expect, test } from "vitest";
import { appInChromium, expectAccessible, PHONE } from "./harness.ts";

const open = appInChromium();

const box = (page: Page) => page.getByRole("textbox", { name: "Message" });
const highlights = (page: Page) => () =>
  page
    .locator(".message-box mark")
    .evaluateAll((marks) => marks.map((mark) => `${mark.textContent} ${mark.dataset.label}`));

test("typing a message highlights its entities and works out their values", async () => {
  const page = await open("try");
  await page.getByText("Values count from").click();
  await page.getByLabel("Sent at").fill("2027-03-10T09:00");
  await page.getByLabel("Country code").fill("gb");
  await box(page).clear();
  await box(page).pressSequentially("😀 meet Sarah in London tomorrow");
  await expect.poll(highlights(page)).toEqual(["Sarah PER", "London LOC", "tomorrow DATE"]);
  await box(page).pressSequentially(" at 6pm, call 020 7946 0123");
  const values = () => page.getByRole("region", { name: "Found" }).getByRole("code").allTextContents();
  await expect.poll(values).toEqual(["2027-03-11", "18:00", "+442079460123"]);
  await page.getByRole("row", { name: /^Person Sarah/ }).waitFor();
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
  const why = page.getByRole("region", { name: "Why" });
  const winner = () => why.locator(".won").innerText();
  await why.getByRole("radio", { name: "please" }).check();
  await expect.poll(winner).toMatch(/^Tagger\s+O .*% sure/);
  await why.getByText("please is not part of an entity").waitFor();
  await box(page).press("End");
  await expect.poll(winner).toMatch(/^Pattern\s+Phone/);
});

test("each language's example is detected, and only then is its model fetched", async () => {
  const page = await open("try");
  const fetched = () =>
    page.evaluate(() => performance.getEntriesByType("resource").filter(({ name }) => name.endsWith(".model")).length);
  for (const [at, language] of ["English", "한국어", "Svenska", "Filipino", "Hinglish"].entries()) {
    await page.getByRole("button", { name: language }).click();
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
