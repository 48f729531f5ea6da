/** Everything that the screen can ask of the inbox. It runs in a worker, so no import or search holds up the page. */
import type { Span } from "whowhen";
import { type Pasted, readPasted } from "../import/pasted.ts";
import { readFile } from "../import/read-file.ts";
import type { Choices } from "../import/types.ts";
import { isBackup, readBackup, writeBackup } from "./backup.ts";
import { read, type Snapshot, write } from "./database.ts";
import { extractorFor } from "./engine.ts";
import { type CalendarEvent, EMPTY, type Mark, type Plan, type State } from "./model.ts";
import { edited } from "./plans.ts";
import { joinParts, type Part, type Preview, stage } from "./preview.ts";
import { bySending, triageThreads } from "./triage.ts";
import {
  anyCase,
  type Item,
  messagesById,
  type Row,
  rowsOf,
  type Summary,
  select,
  summarise,
  type View,
} from "./views.ts";

export interface Progress {
  step: "reading" | "sorting" | "saving";
  /** From 0 to 1. */
  share: number;
}

/** The service waits for the answer to "saving". Until then, stopping the worker changes nothing. */
export type OnProgress = (progress: Progress) => unknown;

const CONTEXT_LENGTH = 12;

export class InboxService {
  #snapshot: Snapshot | undefined;
  #queue: Promise<unknown> = Promise.resolve();
  #parts: Part[] = [];
  #selected: { state: State; view: string; items: Item[] } | undefined;

  async summary(today: string): Promise<Summary> {
    return summarise(await this.#state(), today);
  }

  /** Rows `start` to `end` of a list, and its length. */
  async rows(view: View, start: number, end: number): Promise<{ count: number; rows: Row[] }> {
    const state = await this.#state();
    if (this.#selected?.state !== state || this.#selected.view !== JSON.stringify(view)) {
      this.#selected = { state, view: JSON.stringify(view), items: select(state, view) };
    }
    const { items } = this.#selected;
    return { count: items.length, rows: rowsOf(state, items, start, end) };
  }

  /** A message among those before and after it. */
  async conversation(id: number): Promise<Row[]> {
    const state = await this.#state();
    const key = messagesById(state.messages).get(id)?.thread;
    const thread = state.messages.filter((message) => message.thread === key).sort(bySending);
    const at = thread.findIndex((message) => message.id === id);
    const items = thread.slice(Math.max(0, at - CONTEXT_LENGTH), at + CONTEXT_LENGTH).map((message) => ({ message }));
    return rowsOf(state, items);
  }

  /** Reads files for `preview` and `commit`. */
  async open(files: File[], onProgress: OnProgress): Promise<void> {
    const parts: Part[] = [];
    for (const [index, file] of files.entries()) {
      const readers = await readFile(file, (share) =>
        onProgress({ step: "reading", share: (index + share) / files.length }),
      );
      for (const read of readers) parts.push({ fileName: file.name, read });
    }
    this.#parts = joinParts(parts);
  }

  async openPasted(pasted: Pasted): Promise<void> {
    this.#parts = [{ fileName: "Pasted text", read: await readPasted(pasted) }];
  }

  async preview(choices: Choices[]): Promise<Preview> {
    return stage(await this.#state(), this.#parts, choices).preview;
  }

  async commit(choices: Choices[], onProgress: OnProgress): Promise<void> {
    await this.#change(async (before) => {
      const { state, changed } = stage(before, this.#parts, choices);
      return triaged(state, changed, onProgress);
    });
    this.discard();
  }

  discard(): void {
    this.#parts = [];
  }

  /** Marks appointments by their UIDs, and calls by their messages' ids. */
  mark(ids: (string | number)[], mark: Mark | undefined): Promise<void> {
    const wanted = new Set(ids);
    return this.#change((state) => ({
      ...state,
      plans: state.plans.map((plan) => (wanted.has(plan.uid) ? { ...plan, mark } : plan)),
      messages: state.messages.map((message) => (wanted.has(message.id) ? { ...message, mark } : message)),
    }));
  }

  async edit(uid: string, event: CalendarEvent): Promise<Plan | undefined> {
    await this.#change((state) => ({
      ...state,
      plans: state.plans.map((plan) => (plan.uid === uid ? edited(plan, event) : plan)),
    }));
    return (await this.#state()).plans.find((plan) => plan.uid === uid);
  }

  /** Teaches the right spans of `text`, and triages again every thread in which one of `words` stands. */
  correct(text: string, spans: Span[], words: string[], onProgress: OnProgress): Promise<void> {
    return this.#change((state) => {
      const patterns = words.map(anyCase);
      const affected = state.messages.filter((message) => patterns.some((pattern) => pattern.test(message.text)));
      const corrections = [...state.corrections.filter((correction) => correction.text !== text), { text, spans }];
      return triaged({ ...state, corrections }, new Set(affected.map(({ thread }) => thread)), onProgress);
    });
  }

  /** Changes the country or the profile, and triages everything again. */
  reconfigure(
    change: Partial<Pick<State, "region" | "contacts" | "corrections">>,
    onProgress: OnProgress,
  ): Promise<void> {
    return this.#change((state) =>
      triaged({ ...state, ...change }, new Set(state.threads.map(({ key }) => key)), onProgress),
    );
  }

  deleteThread(key: string): Promise<void> {
    return this.#change((state) => {
      const messages = state.messages.filter(({ thread }) => thread !== key);
      const texts = new Set(messages.map(({ text }) => text));
      return {
        ...state,
        messages,
        threads: state.threads.filter((thread) => thread.key !== key),
        plans: state.plans.filter(({ thread }) => thread !== key),
        corrections: state.corrections.filter(({ text }) => texts.has(text)),
      };
    });
  }

  deleteEverything(): Promise<void> {
    return this.#change(() => EMPTY);
  }

  async backup(): Promise<Blob> {
    return writeBackup(await this.#state());
  }

  isBackup(file: File): Promise<boolean> {
    return isBackup(file);
  }

  async describeBackup(file: File, today: string): Promise<Summary> {
    return summarise(await readBackup(file), today);
  }

  async restore(file: File): Promise<void> {
    const state = await readBackup(file);
    await this.#change(() => state);
  }

  /** Runs one task at a time, so that a read sees every change that was asked for before it. */
  #inTurn<T>(task: (snapshot: Snapshot) => Promise<T> | T): Promise<T> {
    const result = this.#queue.then(async () => {
      this.#snapshot = await read(this.#snapshot);
      return task(this.#snapshot);
    });
    this.#queue = result.catch(() => undefined);
    return result;
  }

  #state(): Promise<State> {
    return this.#inTurn(({ state }) => state);
  }

  async #change(update: (state: State) => State | Promise<State>): Promise<void> {
    const written = await this.#inTurn(async (before) => {
      const after = await write(before, await update(before.state));
      this.#snapshot = after ?? before;
      return after;
    });
    // Another tab wrote in the meantime, so the change is made again on top of that.
    if (!written) await this.#change(update);
  }
}

async function triaged(state: State, keys: ReadonlySet<string>, onProgress: OnProgress): Promise<State> {
  onProgress({ step: "sorting", share: 0 });
  const result = triageThreads(state, keys, await extractorFor(state), (share) =>
    onProgress({ step: "sorting", share }),
  );
  await onProgress({ step: "saving", share: 1 });
  return result;
}
