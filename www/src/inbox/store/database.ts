/** Keeps the state in IndexedDB, which is slow for 100,000 rows and fast for 100 rows of a thousand items. */
import { Dexie, type Table } from "dexie";
import { EMPTY, type State } from "./model.ts";

const LISTS = ["threads", "messages", "plans", "contacts", "corrections"] as const;
const CHUNK_LENGTH = 1000;

type List = (typeof LISTS)[number];

interface Head {
  /** Changes with every write, so that a tab can tell when another has written. */
  revision: number;
  region: string;
}

export interface Snapshot {
  revision: number;
  state: State;
}

const database = new Dexie("whowhen-inbox") as Dexie & {
  head: Table<Head, 0>;
  chunks: Table<{ list: List; index: number; json: string }, [List, number]>;
};
database.version(1).stores({ head: "", chunks: "[list+index]" });

async function readHead(): Promise<Head> {
  return (await database.head.get(0)) ?? { revision: 0, region: "" };
}

/** The stored state. Gives back `known` if that is still what is stored. */
export function read(known: Snapshot | undefined): Promise<Snapshot> {
  return database.transaction("r", database.head, database.chunks, async () => {
    const { revision, region } = await readHead();
    if (known?.revision === revision) return known;
    const chunks = await database.chunks.toArray();
    const itemsOf = (list: List): unknown[] =>
      chunks.flatMap((chunk) => (chunk.list === list ? JSON.parse(chunk.json) : []));
    return { revision, state: { ...EMPTY, ...Object.fromEntries(LISTS.map((list) => [list, itemsOf(list)])), region } };
  });
}

/** Writes the chunks that differ, all or none. Undefined if another tab has written since `before` was read. */
export function write(before: Snapshot, state: State): Promise<Snapshot | undefined> {
  return database.transaction("rw", database.head, database.chunks, async () => {
    if ((await readHead()).revision !== before.revision) return undefined;
    for (const list of LISTS) await writeList(list, before.state[list], state[list]);
    const revision = before.revision + 1;
    await database.head.put({ revision, region: state.region }, 0);
    return { revision, state };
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
