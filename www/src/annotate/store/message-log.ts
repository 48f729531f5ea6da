import { batch, computed, type Signal, signal } from "@preact/signals";
import { database, type LogEntry, replay, write } from "./database.ts";
import type { Change, Message } from "./schema.ts";

/** One undoable action: the same messages before and after it. */
interface Step {
  before: Change[];
  after: Change[];
}

/** A project's messages in memory, kept level with the database, with undo and redo. */
export class MessageLog {
  readonly #stored = signal<Message[]>([]);
  /** Edits show at once, while they are written. One that cannot be written goes away again. */
  readonly #unsaved = signal<Change[][]>([]);
  readonly #done = signal<Step[]>([]);
  readonly #undone = signal<Step[]>([]);
  #lastEntry: number | undefined;
  #reading: Promise<unknown> = Promise.resolve();

  /** The message that was edited last, in any tab or visit. */
  lastEdited: number | undefined;

  readonly entries = signal(0);
  readonly messages = computed<readonly Message[]>(() => {
    const messages = [...this.#stored.value];
    for (const changes of this.#unsaved.value) replay(messages, { changes });
    return messages;
  });
  readonly confirmed = computed(() => this.messages.value.reduce((sum, { confirmed }) => sum + Number(confirmed), 0));
  readonly saving = computed(() => this.#unsaved.value.length > 0);
  readonly canUndo = computed(() => this.#done.value.length > 0);
  readonly canRedo = computed(() => this.#undone.value.length > 0);

  constructor(
    readonly project: number,
    readonly onError: (error: unknown) => void,
  ) {}

  /** Reads what has been written since the last call, by this tab, a worker or another tab. */
  catchUp(): Promise<unknown> {
    const read = (): Promise<void> => this.#readNewEntries();
    this.#reading = this.#reading.then(read, read);
    return this.#reading;
  }

  async #readNewEntries(): Promise<void> {
    const { project } = this;
    const entries: LogEntry[] = [];
    const unread =
      this.#lastEntry === undefined ? database.log.where({ project }) : database.log.where("id").above(this.#lastEntry);
    // Entry by entry, so that a large import does not freeze the page.
    await unread.each((entry) => entries.push(entry));
    this.#lastEntry = entries.at(-1)?.id ?? this.#lastEntry;
    const own = entries.filter((entry) => entry.project === project);
    if (own.length === 0) return;
    const messages = [...this.#stored.value];
    for (const entry of own) {
      replay(messages, entry);
      this.lastEdited = entry.changes?.[0]?.index ?? this.lastEdited;
    }
    this.#stored.value = messages;
    this.entries.value += own.length;
  }

  async #save(changes: Change[]): Promise<boolean> {
    this.#unsaved.value = [...this.#unsaved.value, changes];
    try {
      await write(() => database.log.add({ project: this.project, changes }));
      await this.catchUp();
      return true;
    } catch (error) {
      this.onError(error);
      return false;
    } finally {
      this.#unsaved.value = this.#unsaved.value.filter((other) => other !== changes);
    }
  }

  /** Changes some messages as one action, which can be undone. Gives whether it was saved. */
  async edit(indexes: Iterable<number>, change: (message: Message, index: number) => Message): Promise<boolean> {
    const step: Step = { before: [], after: [] };
    for (const index of indexes) {
      const message = this.messages.value[index];
      if (!message) continue;
      step.before.push({ index, message });
      step.after.push({ index, message: change(message, index) });
    }
    if (this.#holds(step.after)) return true;
    this.#undone.value = [];
    return this.#take(step, this.#done);
  }

  async #take(step: Step, history: Signal<Step[]>): Promise<boolean> {
    history.value = [...history.value, step];
    const saved = await this.#save(step.after);
    if (!saved) history.value = history.value.filter((other) => other !== step);
    return saved;
  }

  /** Undoes the last action, and tells `show` which message that changes. */
  undo(show?: (index: number) => void): Promise<void> {
    return this.#reverse(this.#done, this.#undone, show);
  }

  redo(show?: (index: number) => void): Promise<void> {
    return this.#reverse(this.#undone, this.#done, show);
  }

  async #reverse(from: Signal<Step[]>, to: Signal<Step[]>, show?: (index: number) => void): Promise<void> {
    const step = from.value.at(-1);
    if (!step) return;
    from.value = from.value.slice(0, -1);
    if (!this.#holds(step.after)) return this.onError("That message has since been changed elsewhere, so it stays.");
    if (step.before[0]) show?.(step.before[0].index);
    if (!(await this.#take({ before: step.after, after: step.before }, to))) from.value = [...from.value, step];
  }

  /** For when a label is renamed or removed, since undoing would bring the old one back. */
  forgetHistory(): void {
    batch(() => {
      this.#done.value = [];
      this.#undone.value = [];
    });
  }

  #holds(changes: Change[]): boolean {
    const messages = this.messages.value;
    return changes.every(({ index, message }) => JSON.stringify(messages[index]) === JSON.stringify(message));
  }
}
