/** What a user sees on the Try screen. */
import type { BrowserContextOptions, Page } from "playwright-core";

export const IN_LONDON: BrowserContextOptions = { locale: "en-GB", timezoneId: "Europe/London" };

export const box = (page: Page) => page.getByRole("textbox", { name: "Message" });
export const found = (page: Page) => page.getByRole("region", { name: "Found" });
export const why = (page: Page) => page.getByRole("region", { name: "Why" });
export const example = (page: Page, name: string) => page.getByRole("listitem").getByRole("button", { name }).first();

export const highlights = (page: Page) => () =>
  page
    .locator(".message-box mark")
    .evaluateAll((marks) => marks.map((mark) => `${mark.textContent} ${mark.dataset.label}`));

export const values = (page: Page) => () =>
  found(page)
    .locator("data")
    .evaluateAll((all) => all.map((data: HTMLDataElement) => data.value));

export const winner = (page: Page) => () => why(page).locator(".won").innerText();
