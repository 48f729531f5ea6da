import { readFile } from "node:fs/promises";
import type { Locator, Page } from "playwright-core";

export interface Upload {
  name: string;
  content: string | Uint8Array;
}

export interface NewProject {
  name?: string;
  lang?: string;
  base?: "shipped" | "nothing";
  labels?: string;
}

/** A record from a text with its spans in brackets: `ring [Anna|PER]`. Offsets are code points, as in JSONL. */
export function record(marked: string) {
  let text = "";
  const spans = [];
  for (const [, words, label, plain] of marked.matchAll(/\[(.+?)\|(.+?)\]|([^[]+)/gs)) {
    const start = [...text].length;
    text += words ?? plain;
    if (label) spans.push({ start, end: [...text].length, label });
  }
  return { text, spans };
}

export function jsonl(name: string, marked: string[]): Upload {
  return { name, content: marked.map((text) => `${JSON.stringify(record(text))}\n`).join("") };
}

export const lines = (...texts: string[]): Upload => ({ name: "messages.txt", content: texts.join("\n") });

/** Someone at the Annotate screen, with a mouse. */
export class User {
  constructor(readonly page: Page) {}

  button(name: string | RegExp): Locator {
    return this.page.getByRole("button", { name, exact: true });
  }

  link(name: string | RegExp): Locator {
    return this.page.getByRole("link", { name, exact: true });
  }

  word(text: string): Locator {
    return this.page.getByRole("application").getByText(text, { exact: true }).last();
  }

  async see(text: string | RegExp): Promise<void> {
    await this.page.getByText(text).first().waitFor();
  }

  async press(...keys: string[]): Promise<void> {
    for (const key of keys) await this.page.keyboard.press(key);
  }

  async goTo(tab: string): Promise<void> {
    await this.link(tab).click();
    await this.link(tab).and(this.page.locator("[aria-current]")).waitFor();
  }

  /** The message as it is drawn: `[Anna|PER]` for a span, and `[Anna|PER?]` for a suggestion. */
  readonly shown = (): Promise<string> =>
    this.page.getByRole("application").evaluate((area) =>
      Array.from(area.childNodes, (node) => {
        if (!(node instanceof HTMLElement) || !node.dataset.label) return node.textContent;
        return `[${node.textContent}|${node.dataset.label}${node.classList.contains("suggested") ? "?" : ""}]`;
      }).join(""),
    );

  async createProject({ name = "Test", lang = "en", base = "nothing", labels }: NewProject = {}): Promise<void> {
    await this.button("New project").click();
    await this.page.getByLabel("Name").fill(name);
    await this.page.getByLabel("Language").selectOption(lang);
    await this.page.getByLabel("Start from").selectOption(base);
    if (labels) await this.page.getByLabel("Labels").fill(labels);
    await this.button("Create project").click();
    await this.see("Add messages");
  }

  async pick(...uploads: Upload[]): Promise<void> {
    const files = uploads.map(({ name, content }) => ({ name, mimeType: "", buffer: Buffer.from(content) }));
    await this.page.locator("input[type=file]").setInputFiles(files);
  }

  async finishImport(): Promise<void> {
    await this.button(/^Import \d/).click();
    await this.page.getByRole("dialog").waitFor({ state: "detached" });
  }

  async import(upload: Upload): Promise<void> {
    await this.goTo("Files");
    await this.pick(upload);
    await this.finishImport();
  }

  /** Makes a project of these messages, taken in their order, and waits for its first model. */
  async start(upload: Upload, project?: NewProject): Promise<void> {
    await this.createProject(project);
    await this.import(upload);
    await this.page.getByLabel("Next in file").click();
    await this.see("Trained on");
  }

  async inNewTab(): Promise<User> {
    const tab = await this.page.context().newPage();
    await tab.goto(this.page.url());
    await tab.getByRole("application").waitFor();
    return new User(tab);
  }

  async rename(label: string, name: string): Promise<void> {
    await this.goTo("Settings");
    await this.button(`Change ${label}`).click();
    await this.page.getByLabel("Name", { exact: true }).fill(name);
    await this.button("Save").click();
    await this.button("Save").waitFor({ state: "detached" });
  }

  async downloadModel(): Promise<Uint8Array> {
    await this.goTo("Model");
    return (await this.download(() => this.button("Download model").click())).content;
  }

  async saved(): Promise<void> {
    await this.page.getByText("Saved", { exact: true }).waitFor();
  }

  async download(action: () => Promise<void>): Promise<{ name: string; content: Buffer }> {
    const [file] = await Promise.all([this.page.waitForEvent("download"), action()]);
    return { name: file.suggestedFilename(), content: await readFile(await file.path()) };
  }

  async export(format = "jsonl", scope = "confirmed"): Promise<{ name: string; content: Buffer }> {
    await this.goTo("Files");
    await this.page.getByLabel("Export as").selectOption(format);
    await this.page.getByLabel("Messages", { exact: true }).selectOption(scope);
    return this.download(() => this.button(/^Export \d/).click());
  }
}

export function parseJsonl({ content }: { content: Buffer }) {
  return String(content)
    .trim()
    .split("\n")
    .map((line) => JSON.parse(line));
}
