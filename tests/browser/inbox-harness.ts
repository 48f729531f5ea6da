/** What the Inbox's tests in Chromium share. */
import type { BrowserContextOptions, Page } from "playwright-core";
import { expect } from "vitest";
import { CHAT_EXPORTS } from "../inbox/exports.ts";
import { appInChromium } from "./harness.ts";
import { NOW, upload } from "./inbox-steps.ts";

export const CALL = "Please call me back on +44 20 7946 0958";
export const YES = "Sam: yes, see you there";

export function inboxInChromium() {
  const open = appInChromium();
  return async (options: BrowserContextOptions = {}): Promise<Page> => {
    const page = await open("inbox", { locale: "en-GB", timezoneId: "Europe/Stockholm", ...options });
    await page.clock.setFixedTime(NOW);
    return page;
  };
}

export const cards = (page: Page) => page.getByRole("article");
export const expectCards = (page: Page, count: number) => expect.poll(() => cards(page).count()).toBe(count);

export async function longChat(length: number) {
  const sent = Array.from({ length }, (_, index) => ({
    at: new Date(Date.UTC(2026, 0, 13, 0, index)),
    from: "Ana",
    text: `message number ${index}`,
  }));
  return upload("chat.txt", await CHAT_EXPORTS.WhatsApp(sent).text());
}
