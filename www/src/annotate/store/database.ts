/**
 * A project's messages are a log: imports in batches, and one entry for each edit. An edit is so one small write, and
 * a tab catches up with another by reading the entries that it lacks.
 */
import { Dexie, type EntityTable, type Table } from "dexie";
import type { Evaluation } from "whowhen/studio";
import { type Entry, replay } from "./entries.ts";
import { upgradeComparison, upgradeSettings } from "./format-1.ts";
import type { Comparison, Message, Project, Settings } from "./schema.ts";

const BATCH_LENGTH = 500;

export interface LogEntry extends Entry {
  id: number;
  project: number;
}

/** What a model was trained from, to tell when it is out of date. */
export interface TrainingInput {
  recipe: string;
  messages: number;
  confirmed: number;
  /** How often confirmed messages had been changed. */
  revisions: number;
  /** Whether enough messages had spans for a score to be due. */
  scorable: boolean;
}

export interface TrainedModel extends TrainingInput {
  /** How many entries the project's log had. */
  entries: number;
  /** With all its rules, those that are switched off too. */
  bytes: Uint8Array;
  /** The indexes of the unconfirmed messages, the least sure first. */
  ranking: Uint32Array;
  score?: Evaluation & { heldOut: number };
}

export const database = new Dexie("whowhen-annotate", {
  cache: "disabled",
  chromeTransactionDurability: "strict",
}) as Dexie & {
  projects: EntityTable<Project, "id">;
  log: EntityTable<LogEntry, "id">;
  models: Table<TrainedModel, number>;
  comparisons: Table<Comparison, number>;
};
database.version(1).stores({ projects: "++id", log: "++id, project", models: "", comparisons: "" });
database.version(2).upgrade(async (transaction) => {
  const upgrade = <T>(table: string, change: (stored: T) => unknown): Promise<number> =>
    transaction
      .table(table)
      .toCollection()
      .modify((stored, row) => {
        row.value = change(stored);
      });
  await upgrade("projects", upgradeSettings);
  await upgrade("comparisons", upgradeComparison);
  await upgrade("models", (model: TrainedModel) => ({ ...model, revisions: 0, scorable: false }));
});

/** Writes all or nothing, and says why in plain words when it is nothing. */
export async function write<T>(work: () => Promise<T>): Promise<T> {
  try {
    return await database.transaction("rw", database.tables, work);
  } catch (error) {
    const { name, inner, message } = error as Error & { inner?: Error };
    const cause = [name, inner?.name].includes("QuotaExceededError")
      ? "the disk is full. Free some space and try again. Your earlier work is safe."
      : message;
    throw new Error(`Not saved: ${cause}`);
  }
}

export async function readProject(id: number): Promise<Project> {
  const project = await database.projects.get(id);
  if (!project) throw new Error("This project has been deleted.");
  return project;
}

export async function readMessages(project: number): Promise<Message[]> {
  const messages: Message[] = [];
  await database.log.where({ project }).each((entry) => replay(messages, entry));
  return messages;
}

/** To be called inside {@link write}. */
export async function appendMessages(project: number, messages: readonly Message[]): Promise<void> {
  for (let start = 0; start < messages.length; start += BATCH_LENGTH) {
    await database.log.add({ project, added: messages.slice(start, start + BATCH_LENGTH) });
  }
}

/** Changes the settings as they are stored, so that what another tab has changed is kept. */
export function updateProject(id: number, change: (project: Project) => Partial<Settings>): Promise<unknown> {
  return write(async () => {
    const project = await readProject(id);
    return database.projects.put({ ...project, ...change(project) });
  });
}

export function deleteProject(project: number): Promise<unknown> {
  return write(() =>
    Promise.all([
      database.projects.delete(project),
      database.log.where({ project }).delete(),
      database.models.delete(project),
      database.comparisons.delete(project),
    ]),
  );
}
