import { mkdtemp, rm, writeFile } from "node:fs/promises";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { expect, onTestFinished, vi } from "vitest";
import type { Control, Driver } from "./drivers.ts";

const PATIENCE = { timeout: 60_000, interval: 200 };
/** An open dialog hides the rest of the page. */
const IN_SIGHT = "(ancestor::dialog[@open] or not(//dialog[@open]))";

/** Takes the place of saving a file, for which WebKit's test browser opens a dialog that no driver reaches. */
function catchDownloads(): void {
  const { createObjectURL } = URL;
  URL.createObjectURL = (blob: Blob) => {
    blob.text().then((text) => Object.assign(window, { downloaded: text }));
    return createObjectURL(blob);
  };
  HTMLAnchorElement.prototype.click = () => undefined;
  Object.assign(window, { downloaded: null });
}

/** Someone who goes by the words on the screen, and waits for them. */
export class Visitor {
  constructor(readonly driver: Driver) {}

  #use(xpath: string, act: (control: Control) => Promise<unknown>): Promise<unknown> {
    return vi.waitFor(async () => act(await this.driver.find(xpath)), PATIENCE).catch((cause) => this.#fail(cause));
  }

  async #fail(cause: Error): Promise<never> {
    throw new Error(`${cause.message}\nThe page says: ${await this.text("body")}`, { cause });
  }

  /** The text of everything that matches, joined by a bar. */
  text(selector: string): Promise<string> {
    return this.driver.evaluate(
      `Array.from(document.querySelectorAll(${JSON.stringify(selector)}), (node) => node.innerText).join("|")`,
    );
  }

  see(words: string | RegExp, selector = "body"): Promise<void> {
    return vi
      .waitFor(async () => expect(await this.text(selector)).toMatch(words), PATIENCE)
      .catch((cause) => this.#fail(cause));
  }

  /** Clicks the button or link of this name. A name that ends in a space is the start of one. */
  click(name: string): Promise<unknown> {
    const named = name.endsWith(" ")
      ? `starts-with(normalize-space(), "${name}")`
      : `(@aria-label="${name}" or text()[normalize-space()="${name}"])`;
    return this.#use(`//*[(self::button[not(@disabled)] or self::a) and ${named} and ${IN_SIGHT}]`, (it) => it.click());
  }

  /** Clicks a word of the message that is being labelled. */
  pickWord(word: string): Promise<unknown> {
    return this.#use(`//*[@role="application"]//*[text()="${word}"]`, (it) => it.click());
  }

  /** Replaces what the field of this name holds. */
  fill(name: string, text: string): Promise<unknown> {
    const named = `(@aria-label="${name}" or @id=//label[normalize-space()="${name}"]/@for)`;
    return this.#use(`//*[(self::input or self::textarea) and ${named} and ${IN_SIGHT}]`, async (field) => {
      await field.click();
      await this.driver.evaluate("document.activeElement.select()");
      await field.type(text);
    });
  }

  /** Gives a file to the drop zone, and not to a picker of the screen that is being left. */
  async chooseFile(name: string, content: string): Promise<void> {
    const folder = await mkdtemp(join(tmpdir(), "whowhen-upload-"));
    onTestFinished(() => rm(folder, { recursive: true }));
    await writeFile(join(folder, name), content);
    const picker = `//*[@aria-label="Drop files here" and ${IN_SIGHT}]//input`;
    await this.#use(picker, (input) => input.chooseFile(join(folder, name)));
  }

  /** Clicks a button, and gives the text of the file that the page hands to the browser. */
  async download(name: string): Promise<string> {
    await this.driver.evaluate(`(${catchDownloads})()`);
    await this.click(name);
    return vi.waitUntil(() => this.driver.evaluate<string>("window.downloaded"), PATIENCE);
  }
}
