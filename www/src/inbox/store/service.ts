/** Everything that the screen can ask of the inbox. It runs in a worker, so no import or search holds up the page. */
import type { MessageKind, Span } from "whowhen";
import type { EncodingOf } from "../import/encoding.ts";
import { type Pasted, readPasted } from "../import/pasted.ts";
import { readFile } from "../import/read-file.ts";
import type { Choices } from "../import/types.ts";
import { now as present } from "../time.ts";
import { draftEvent, marked, type Undo, undone, undoOf, withKind, withNewPlan, withPlan } from "./amendments.ts";
import { isBackup, readBackup, writeBackup } from "./backup.ts";
import { read, type Snapshot, write } from "./database.ts";
import { extractorFor } from "./engine.ts";
import type { Filters } from "./filters.ts";
import { countMessages, withoutContacts, withoutImport, withoutMessages } from "./imports.ts";
import { bySending, messagesWith } from "./messages.ts";
import {
  type CalendarEvent,
  type Correction,
  EMPTY,
  type Import,
  type Mark,
  type Plan,
  type State,
  type StoredMessage,
} from "./model.ts";
import { myNames } from "./people.ts";
import { type Answer, answered, edited } from "./plans.ts";
import { applyChoices, joinParts, type Part, type Preview, stage } from "./preview.ts";
import { type Item, type Row, rowsOf } from "./rows.ts";
import { anyCase } from "./search.ts";
import { type News, newsOf } from "./shelves.ts";
import { triageThreads } from "./triage.ts";
import { type Overview, overviewOf, type Summary, select, summarise, type View } from "./views.ts";

export interface Progress {
  step: "reading" | "sorting" | "saving";
  /** From 0 to 1. */
  share: number;
}

/** The service waits for the answer to "saving". Until then, stopping the worker changes nothing. */
export type OnProgress = (progress: Progress) => unknown;

export interface ListedImport extends Omit<Import, "messages" | "contacts"> {
  messages: number;
  contacts: number;
}

/** A state, and which of its threads to read again. Without `changed`, all are. */
type Unread = { state: State; changed?: ReadonlySet<string> };

const CONTEXT_LENGTH = 50;
const PROGRESS_STEPS = 100;

/** The methods that read messages again tell what that did to the appointments that are ahead at `now`. */
export class InboxService {
  #snapshot: Snapshot | undefined;
  #queue: Promise<unknown> = Promise.resolve();
  #parts: Part[] = [];
  #selected: { state: State; view: string; items: Item[] } | undefined;

  async summary(today: string): Promise<Summary> {
    return summarise(await this.#state(), today);
  }

  async overview(filters: Filters, today: string): Promise<Overview> {
    return overviewOf(await this.#state(), filters, today);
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

  /** A message among those before and after it, and whether its thread goes on at either end. */
  async conversation(id: number): Promise<{ rows: Row[]; hasEarlier: boolean; hasLater: boolean }> {
    const state = await this.#state();
    const key = messagesWith(state, [id])[0]?.thread;
    const thread = state.messages.filter((message) => message.thread === key).sort(bySending);
    const at = thread.findIndex((message) => message.id === id);
    const [start, end] = [Math.max(0, at - CONTEXT_LENGTH), at + CONTEXT_LENGTH + 1];
    const items = thread.slice(start, end).map((message) => ({ message }));
    return { rows: rowsOf(state, items), hasEarlier: start > 0, hasLater: end < thread.length };
  }

  /** The imports and the corrections, newest first. */
  async history(): Promise<{ imports: ListedImport[]; corrections: Correction[] }> {
    const { imports, corrections } = await this.#state();
    const listed = imports.map((held) => ({ ...held, messages: countMessages(held), contacts: held.contacts.length }));
    return { imports: listed.reverse(), corrections: corrections.toReversed() };
  }

  /** The names that the user has written under. */
  async myNames(): Promise<string[]> {
    return [...myNames((await this.#state()).messages)];
  }

  /** Reads files for `preview` and `commit`. */
  async open(files: File[], encodingOf: EncodingOf, onProgress: OnProgress): Promise<void> {
    const parts: Part[] = [];
    for (const [index, file] of files.entries()) {
      const readers = await readFile(file, encodingOf, (share) =>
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
    const state = await this.#state();
    return stage(state, applyChoices(state, this.#parts, choices), present()).preview;
  }

  async commit(choices: Choices[], onProgress: OnProgress, now = present()): Promise<News> {
    const chosen = applyChoices(await this.#state(), this.#parts, choices);
    // The parsed files are let go before the triage, which needs the most memory.
    this.discard();
    return this.#reread((state) => stage(state, chosen, now), onProgress, now);
  }

  discard(): void {
    this.#parts = [];
  }

  removeImport(id: number, onProgress: OnProgress, now = present()): Promise<News> {
    return this.#reread((state) => withoutImport(state, id), onProgress, now);
  }

  /** Marks appointments by their UIDs, and calls, bills and parcels by their messages' ids. */
  mark(ids: (string | number)[], mark: Mark): Promise<Undo> {
    return this.#amend((state) => marked(state, ids, mark));
  }

  answer(uid: string, answer: Answer): Promise<Undo> {
    return this.#amend((state) => withPlan(state, uid, (plan) => answered(plan, answer)));
  }

  setKind(ids: number[], kind: MessageKind): Promise<Undo> {
    return this.#amend((state) => withKind(state, ids, kind));
  }

  async undo(undo: Undo): Promise<void> {
    await this.#change((state) => undone(state, undo));
  }

  async edit(uid: string, event: CalendarEvent): Promise<Plan | undefined> {
    const { after } = await this.#change((state) => withPlan(state, uid, (plan) => edited(plan, event)));
    return after.plans.find((plan) => plan.uid === uid);
  }

  async draft(id: number): Promise<CalendarEvent> {
    const state = await this.#state();
    return draftEvent(state, storedMessage(state, id));
  }

  async makePlan(id: number, event: CalendarEvent): Promise<Plan | undefined> {
    const { after } = await this.#change((state) => withNewPlan(state, storedMessage(state, id), event));
    return after.plans.at(-1);
  }

  /** Teaches the right spans of `text`, and triages again every thread in which one of `words` stands. */
  correct(text: string, spans: Span[], words: string[], onProgress: OnProgress, now = present()): Promise<News> {
    const patterns = words.map(anyCase);
    const taught = (state: State): Unread => {
      const affected = state.messages.filter((message) => patterns.some((pattern) => pattern.test(message.text)));
      const corrections = [...state.corrections, { text, spans }];
      return { state: { ...state, corrections }, changed: new Set(affected.map(({ thread }) => thread)) };
    };
    return this.#reread(taught, onProgress, now);
  }

  /** An earlier correction of the same message then holds again. */
  undoCorrection(correction: Correction, onProgress: OnProgress, now = present()): Promise<News> {
    const untaught = (state: State): Unread => {
      const at = state.corrections.findLastIndex((other) => JSON.stringify(other) === JSON.stringify(correction));
      return { state: { ...state, corrections: state.corrections.filter((_, index) => index !== at) } };
    };
    return this.#reread(untaught, onProgress, now);
  }

  /** Changes the country or forgets a part of the profile, and triages everything again. */
  reconfigure(
    { forget, ...settings }: { region?: string; forget?: "contacts" | "corrections" },
    onProgress: OnProgress,
    now = present(),
  ): Promise<News> {
    const changed = (state: State): Unread => {
      const kept = forget === "contacts" ? withoutContacts(state) : state;
      return { state: { ...kept, ...settings, ...(forget === "corrections" && { corrections: [] }) } };
    };
    return this.#reread(changed, onProgress, now);
  }

  async deleteThread(key: string): Promise<void> {
    await this.#change((state) =>
      withoutMessages(
        state,
        state.messages.filter(({ thread }) => thread === key),
      ),
    );
  }

  async deleteEverything(): Promise<void> {
    await this.#change(() => EMPTY);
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

  /** A backup of format 1 comes back `stale`, as a database of that format does. */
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

  async #change(update: (state: State) => State | Promise<State>): Promise<{ before: State; after: State }> {
    const written = await this.#inTurn(async (before) => {
      const after = await write(before, await update(before.state));
      this.#snapshot = after ?? before;
      return after && { before: before.state, after: after.state };
    });
    // Another tab wrote in the meantime, so the change is made again on top of that.
    return written ?? this.#change(update);
  }

  async #amend(update: (state: State) => State): Promise<Undo> {
    const { before, after } = await this.#change(update);
    return undoOf(before, after);
  }

  async #reread(update: (state: State) => Unread, onProgress: OnProgress, now: string): Promise<News> {
    const { before, after } = await this.#change((state) => triaged(update(state), state.nextId, onProgress));
    return newsOf(before, after, now.slice(0, 10));
  }
}

function storedMessage(state: State, id: number): StoredMessage {
  const [message] = messagesWith(state, [id]);
  if (!message) throw new Error("That message has been deleted.");
  return message;
}

async function triaged({ state, changed }: Unread, firstNewId: number, onProgress: OnProgress): Promise<State> {
  const keys = (state.stale ? undefined : changed) ?? new Set(state.threads.map(({ key }) => key));
  let reported = -1;
  const report = (share: number): void => {
    if (Math.floor(share * PROGRESS_STEPS) === reported) return;
    reported = Math.floor(share * PROGRESS_STEPS);
    onProgress({ step: "sorting", share });
  };
  report(0);
  const result = triageThreads(state, { keys, firstNewId }, await extractorFor(state), report);
  await onProgress({ step: "saving", share: 1 });
  return { ...result, stale: false };
}
