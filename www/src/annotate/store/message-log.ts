import { batch, computed, type Signal, signal } from "@preact/signals";
import { database, type LogEntry, write } from "./database.ts";
import { carry, type Entry, replay } from "./entries.ts";
import type { Change, Message } from "./schema.ts";

/** One undoable action: the same messages before and after it. */
interface Step {
  before: Change[];
  after: Change[];
}

/** A message as the user leaves it: removing an import no longer takes it back to what it was. */
const edited = ({ earlier: _, ...message }: Message): Message => message;

/** A project's messages in memory, kept level with the database, with undo and redo. */
export class MessageLog {
  readonly #stored = signal<Message[]>([]);
  /** Edits show at once, while they are written. One that cannot be written goes away again. */
  readonly #unsaved = signal<{ changes: Change[] }[]>([]);
  readonly #done = signal<Step[]>([]);
  readonly #undone = signal<Step[]>([]);
  /** For each edited message, how many entries the log had before its last edit. The latest is last. */
  readonly #edits = new Map<number, number>();
  #lastEntry: number | undefined;
  #reading: Promise<unknown> = Promise.resolve();

  /** The message that was edited last, in any tab or visit. */
  lastEdited: number | undefined;
  /** Is told when messages have been removed, so that what points at them can follow. */
  onRemoval: ((removed: readonly number[]) => void) | undefined;

  readonly entries = signal(0);
  /** How often a message that was confirmed already has been changed. */
  readonly revisions = signal(0);
  readonly messages = computed<readonly Message[]>(() => {
    const messages = [...this.#stored.value];
    for (const entry of this.#unsaved.value) replay(messages, entry);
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

  /** The indexes of the messages that were edited after the log had so many entries, the latest last. */
  editedSince(entries: number): number[] {
    return [...this.#edits].flatMap(([index, before]) => (before >= entries ? index : []));
  }

  #noteEdits(changes: readonly Change[], entries: number): void {
    for (const { index } of changes) {
      this.#edits.delete(index);
      this.#edits.set(index, entries);
    }
  }

  /** Reads what has been written since the last call, by this tab, a worker or another tab. */
  catchUp(): Promise<unknown> {
    const read = (): Promise<void> => this.#readNewEntries();
    this.#reading = this.#reading.then(read, read);
    return this.#reading;
  }

  async #entriesAfter(id: number | undefined): Promise<LogEntry[]> {
    const { project } = this;
    const entries: LogEntry[] = [];
    const unread = id === undefined ? database.log.where({ project }) : database.log.where("id").above(id);
    // Entry by entry, so that a large import does not freeze the page.
    await unread.each((entry) => entry.project === project && entries.push(entry));
    return entries;
  }

  async #readNewEntries(): Promise<void> {
    const entries = await this.#entriesAfter(this.#lastEntry);
    if (entries.length === 0) return;
    this.#lastEntry = entries.at(-1)?.id;
    const messages = [...this.#stored.value];
    batch(() => {
      for (const entry of entries) {
        const { changes = [] } = entry;
        this.revisions.value += changes.filter(({ index }) => messages[index]?.confirmed).length;
        this.#noteEdits(changes, this.entries.value++);
        this.lastEdited = changes[0]?.index ?? this.lastEdited;
        replay(messages, entry);
        if (entry.relabelled || entry.removed) this.#carryOver(entry);
      }
      this.#stored.value = messages;
    });
  }

  /** Otherwise undoing would bring back a label that is gone, or write over another message. */
  #carryOver(entry: Entry): void {
    for (const unsaved of this.#unsaved.value) unsaved.changes = carry(unsaved.changes, entry);
    for (const history of [this.#done, this.#undone]) {
      history.value = history.value
        .map(({ before, after }) => ({ before: carry(before, entry), after: carry(after, entry) }))
        .filter(({ after }) => after.length > 0);
    }
    if (!entry.removed) return;
    this.#edits.clear();
    this.onRemoval?.(entry.removed);
  }

  async #save(changes: Change[]): Promise<boolean> {
    const [unsaved, lastSeen] = [{ changes }, this.#lastEntry];
    this.#noteEdits(changes, this.entries.value);
    this.#unsaved.value = [...this.#unsaved.value, unsaved];
    try {
      await write(async () => {
        const unseen = await this.#entriesAfter(lastSeen);
        await database.log.add({ project: this.project, changes: unseen.reduce(carry, changes) });
      });
      await this.catchUp();
      return true;
    } catch (error) {
      this.onError(error);
      return false;
    } finally {
      this.#unsaved.value = this.#unsaved.value.filter((other) => other !== unsaved);
    }
  }

  /** Changes some messages as one action, which can be undone. Gives whether it was saved. */
  async edit(indexes: Iterable<number>, change: (message: Message, index: number) => Message): Promise<boolean> {
    const step: Step = { before: [], after: [] };
    for (const index of indexes) {
      const message = this.messages.value[index];
      if (!message) continue;
      step.before.push({ index, message });
      step.after.push({ index, message: edited(change(message, index)) });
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

  #holds(changes: Change[]): boolean {
    const messages = this.messages.value;
    return changes.every(({ index, message }) => JSON.stringify(messages[index]) === JSON.stringify(message));
  }
}
