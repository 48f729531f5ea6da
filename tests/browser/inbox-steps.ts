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

/** A chat of that morning, a minute between messages. A text that starts with "Sam: " is the user's. */
export function chatWith(name: string, ...texts: string[]): Upload {
  const said = texts.map((text) => (text.startsWith("Sam: ") ? text : `${name}: ${text}`));
  const lines = said.map((line, minute) => `2027-03-10 09:${10 + minute} - ${line}\n`);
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

/** Says that the user is none of the senders, where the preview asks. Gives what the import ended with. */
export async function confirmImport(page: Page): Promise<string> {
  const confirm = button(page.getByRole("dialog"), /^Import/);
  await confirm.waitFor();
  for (const who of await page.getByLabel("Which one is you?").all()) {
    if ((await who.getAttribute("aria-invalid")) === "true") await who.selectOption("None of these");
  }
  await confirm.click();
  const toast = page.getByRole("status").filter({ hasText: /^Added |up to date/ });
  const outcome = await toast.textContent();
  await button(toast, "Dismiss").click();
  return outcome ?? "";
}

export async function importFiles(page: Page, files: Upload | Upload[]): Promise<string> {
  await pick(page, files);
  return confirmImport(page);
}

export async function show(
  page: Page,
  list: "To do" | "Appointments" | "Calls" | "Bills" | "Parcels" | "Messages",
): Promise<void> {
  await page.getByRole("navigation", { name: "Lists" }).getByRole("link", { name: list }).click();
  await page.locator("a[aria-current]", { hasText: list }).waitFor();
}

export async function downloadedBy(control: Locator): Promise<string> {
  const [download] = await Promise.all([control.page().waitForEvent("download"), control.click()]);
  return readFile(await download.path(), "utf8");
}
