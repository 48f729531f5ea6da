/** Keeps the state in IndexedDB, which is slow for 100,000 rows and fast for 100 rows of a thousand items. */
import { Dexie, type Table } from "dexie";
import { fromFormat1 } from "./migrate.ts";
import { EMPTY, FORMAT_VERSION, type State } from "./model.ts";

const LISTS = ["threads", "messages", "plans", "contacts", "corrections", "imports"] as const;
const CHUNK_LENGTH = 1000;

type List = (typeof LISTS)[number];

interface Head extends Partial<Omit<State, List>> {
  /** Changes with every write, so that a tab can tell when another has written. */
  revision: number;
  /** Absent in format 1. */
  format?: number;
}

export interface Snapshot {
  revision: number;
  state: State;
  /** What the database holds. It differs from `state` until the first write after a migration. */
  stored: State;
}

const database = new Dexie("whowhen-inbox") as Dexie & {
  head: Table<Head, 0>;
  chunks: Table<{ list: List; index: number; json: string }, [List, number]>;
};
database.version(1).stores({ head: "", chunks: "[list+index]" });

async function readHead(): Promise<Head> {
  return (await database.head.get(0)) ?? { revision: 0, format: FORMAT_VERSION };
}

/** The stored state. Gives back `known` if that is still what is stored. */
export function read(known: Snapshot | undefined): Promise<Snapshot> {
  return database.transaction("r", database.head, database.chunks, async () => {
    const { revision, format = 1, ...settings } = await readHead();
    if (known?.revision === revision) return known;
    if (format > FORMAT_VERSION) throw new Error("A later release of whowhen stored this inbox. Reload to update.");
    const chunks = await database.chunks.toArray();
    const itemsOf = (list: List): unknown[] =>
      chunks.flatMap((chunk) => (chunk.list === list ? JSON.parse(chunk.json) : []));
    const stored = { ...EMPTY, ...Object.fromEntries(LISTS.map((list) => [list, itemsOf(list)])), ...settings };
    return { revision, stored, state: format === 1 ? fromFormat1(stored) : stored };
  });
}

/** Writes the chunks that differ, all or none. Undefined if another tab has written since `before` was read. */
export function write(before: Snapshot, state: State): Promise<Snapshot | undefined> {
  return database.transaction("rw", database.head, database.chunks, async () => {
    if ((await readHead()).revision !== before.revision) return undefined;
    for (const list of LISTS) await writeList(list, before.stored[list], state[list]);
    const revision = before.revision + 1;
    const { region, nextId, stale } = state;
    await database.head.put({ revision, format: FORMAT_VERSION, region, nextId, stale }, 0);
    return { revision, state, stored: state };
  });
}

async function writeList(list: List, before: readonly unknown[], after: readonly unknown[]): Promise<void> {
  for (let start = 0; start < Math.max(before.length, after.length); start += CHUNK_LENGTH) {
    const index = start / CHUNK_LENGTH;
    const old = before.slice(start, start + CHUNK_LENGTH);
    const items = after.slice(start, start + CHUNK_LENGTH);
    if (items.length === 0) await database.chunks.delete([list, index]);
    else if (items.length !== old.length || items.some((item, at) => item !== old[at])) {
      await database.chunks.put({ list, index, json: JSON.stringify(items) });
    }
  }
}
