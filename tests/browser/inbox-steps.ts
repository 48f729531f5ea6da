/** What a user does on the Inbox screen. */
import { readFile } from "node:fs/promises";
import type { Locator, Page } from "playwright-core";

export type Upload = string | { name: string; mimeType: string; buffer: Buffer };

/** A Wednesday. */
export const NOW = new Date("2027-03-10T12:00:00Z");
export const LUNCH = "Let's meet for lunch at Starbucks on Friday at 1pm";

export const button = (within: Page | Locator, name: string | RegExp) =>
  within.getByRole("button", { name, exact: true });

export const upload = (name: string, content: string): Upload => ({
  name,
  mimeType: "application/octet-stream",
  buffer: Buffer.from(content),
});

/** A chat of that morning, a minute between messages. */
export function chatWith(name: string, ...texts: string[]): Upload {
  const lines = texts.map((text, minute) => `2027-03-10 09:${10 + minute} - ${name}: ${text}\n`);
  return upload(`WhatsApp Chat with ${name}.txt`, lines.join(""));
}

export async function choose(opener: Locator, files: Upload | Upload[]): Promise<void> {
  const [chooser] = await Promise.all([opener.page().waitForEvent("filechooser"), opener.click()]);
  await chooser.setFiles(files as string);
}

export async function pick(page: Page, files: Upload | Upload[]): Promise<void> {
  await button(page, "Add messages").click();
  await choose(button(page.getByRole("dialog"), "Choose files"), files);
}

export async function confirmImport(page: Page): Promise<void> {
  await button(page.getByRole("dialog"), /^Import/).click();
  const toast = page.getByRole("status").filter({ hasText: /^Added |up to date/ });
  await button(toast, "Dismiss").click();
}

export async function importFiles(page: Page, files: Upload | Upload[]): Promise<void> {
  await pick(page, files);
  await confirmImport(page);
}

export async function show(page: Page, list: "Appointments" | "Calls" | "Messages"): Promise<void> {
  await page.getByRole("navigation", { name: "Lists" }).getByRole("link", { name: list }).click();
  await page.locator("a[aria-current]", { hasText: list }).waitFor();
}

export async function downloadedBy(control: Locator): Promise<string> {
  const [download] = await Promise.all([control.page().waitForEvent("download"), control.click()]);
  return readFile(await download.path(), "utf8");
}
