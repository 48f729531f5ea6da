/** Annotate and Inbox put values in words, as Try does. */
import { expect, test } from "vitest";
import { lines, User } from "./annotate/user.ts";
import { appInChromium } from "./harness.ts";
import { chatWith, importFiles, show } from "./inbox-steps.ts";

const open = appInChromium();
const MESSAGE = "yoga is every other friday 3pm EST for 90 min, and costs £12.50";
const IN_WORDS = {
  friday: "Every other Friday",
  EST: "15:00 New York time",
  min: "1 hour 30 minutes",
  "£": "£12.50",
};

test("Annotate tells the value of a selected suggestion", async () => {
  const user = new User(await open("annotate", { locale: "en-GB" }));
  await user.createProject({ base: "shipped" });
  await user.import(lines(MESSAGE));
  await expect.poll(user.shown).toContain("MONEY?");
  for (const [word, value] of Object.entries(IN_WORDS)) {
    await user.word(word).click();
    await user.see(`Its value, if sent now: ${value}.`);
  }
});

test("Inbox tells the value of a highlight that is tapped", async () => {
  const page = await open("inbox", { locale: "en-GB" });
  await importFiles(page, chatWith("Ana", MESSAGE));
  await show(page, "Messages");
  for (const [word, value] of Object.entries(IN_WORDS)) {
    await page.locator("[data-label]", { hasText: word }).click();
    await page.getByRole("dialog").getByRole("paragraph").getByText(value, { exact: true }).first().waitFor();
    await page.keyboard.press("Escape");
  }
});
