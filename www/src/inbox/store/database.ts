/** Keeps the state in IndexedDB, which is slow for 100,000 rows and fast for 1,000 rows of a hundred items. */
import { Dexie, type Table } from "dexie";
import { fromFormat1 } from "./migrate.ts";
import { EMPTY, FORMAT_VERSION, type State } from "./model.ts";

const LISTS = ["threads", "messages", "plans", "contacts", "corrections", "imports"] as const;
/** Chromium keeps a row of over 64 kB as a file, which takes far more memory. */
const CHUNK_LENGTH = 100;
const BUFFER_STEP = 4096;
const MOST_BYTES_A_UNIT = 3;
const SPACE = 0x20;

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
  /** The database is still in format 1, so the next write replaces all of it. */
  isMigrated?: boolean;
}

const database = new Dexie("whowhen-inbox") as Dexie & {
  head: Table<Head, 0>;
  /** The JSON is in UTF-8, and in format 1 a string. */
  chunks: Table<{ list: List; index: number; json: Uint8Array | string }, [List, number]>;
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
      chunks.flatMap((chunk) => (chunk.list === list ? JSON.parse(textOf(chunk.json)) : []));
    const stored = { ...EMPTY, ...Object.fromEntries(LISTS.map((list) => [list, itemsOf(list)])), ...settings };
    return format === 1 ? { revision, state: fromFormat1(stored), isMigrated: true } : { revision, state: stored };
  });
}

/** Writes the chunks that differ, all or none. Undefined if another tab has written since `before` was read. */
export function write(before: Snapshot, state: State): Promise<Snapshot | undefined> {
  return database.transaction("rw", database.head, database.chunks, async () => {
    if ((await readHead()).revision !== before.revision) return undefined;
    if (before.isMigrated) await database.chunks.clear();
    const stored = before.isMigrated ? EMPTY : before.state;
    const encode = encoder();
    for (const list of LISTS) await writeList(list, stored[list], state[list], encode);
    const revision = before.revision + 1;
    const { region, nextId, stale } = state;
    await database.head.put({ revision, format: FORMAT_VERSION, region, nextId, stale }, 0);
    return { revision, state };
  });
}

async function writeList(
  list: List,
  before: readonly unknown[],
  after: readonly unknown[],
  encode: (json: string) => Uint8Array,
): Promise<void> {
  for (let start = 0; start < Math.max(before.length, after.length); start += CHUNK_LENGTH) {
    const index = start / CHUNK_LENGTH;
    const old = before.slice(start, start + CHUNK_LENGTH);
    const items = after.slice(start, start + CHUNK_LENGTH);
    if (items.length === 0) await database.chunks.delete([list, index]);
    else if (items.length !== old.length || items.some((item, at) => item !== old[at])) {
      await database.chunks.put({ list, index, json: encode(JSON.stringify(items)) });
    }
  }
}

/**
 * Chromium holds on to each value that is put until its next full collection, which for 100,000 messages comes to
 * 100 MB. So the same few buffers are used again, filled up with spaces. Each is good until the next call.
 */
function encoder(): (json: string) => Uint8Array {
  const utf8 = new TextEncoder();
  const buffers: Uint8Array[] = [];
  let scratch = new Uint8Array();
  return (json) => {
    if (scratch.length < json.length * MOST_BYTES_A_UNIT) scratch = new Uint8Array(2 * json.length * MOST_BYTES_A_UNIT);
    const { written } = utf8.encodeInto(json, scratch);
    const steps = Math.ceil(written / BUFFER_STEP);
    const buffer = buffers[steps] ?? new Uint8Array(steps * BUFFER_STEP);
    buffers[steps] = buffer;
    buffer.fill(SPACE, written).set(scratch.subarray(0, written));
    return buffer;
  };
}

function textOf(json: Uint8Array | string): string {
  return typeof json === "string" ? json : new TextDecoder().decode(json);
}
