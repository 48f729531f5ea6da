/** What each import held, so that it can be taken out again. */
import { partitionPoint } from "./collections.ts";
import { mergeContacts } from "./merge.ts";
import type { Import, State, StoredMessage } from "./model.ts";

export function rangesOf(ids: readonly number[]): Import["messages"] {
  const ranges: Import["messages"] = [];
  for (const id of Float64Array.from(ids).sort()) {
    const last = ranges.at(-1);
    if (last && id <= last[1] + 1) last[1] = id;
    else ranges.push([id, id]);
  }
  return ranges;
}

function holds({ messages: ranges }: Import, id: number): boolean {
  const [first = Infinity] = ranges[partitionPoint(ranges, ([, last]) => last < id)] ?? [];
  return first <= id;
}

export function countMessages({ messages: ranges }: Import): number {
  return ranges.reduce((sum, [first, last]) => sum + last - first + 1, 0);
}

/** What another import held too stays. `changed` has the keys of the threads to triage. */
export function withoutImport(state: State, id: number): { state: State; changed: Set<string> } {
  const removed = state.imports.find((record) => record.id === id);
  if (!removed) return { state, changed: new Set() };
  const imports = state.imports.filter((record) => record !== removed);
  const gone = state.messages.filter(({ id }) => holds(removed, id) && !imports.some((other) => holds(other, id)));
  const contacts = removed.contacts.length > 0 ? phonebookOf(imports) : state.contacts;
  const after = withoutMessages({ ...state, imports, contacts }, gone);
  const isEverywhere = contacts !== state.contacts || after.corrections.length < state.corrections.length;
  const changed = isEverywhere ? after.threads.map(({ key }) => key) : gone.map(({ thread }) => thread);
  return { state: after, changed: new Set(changed) };
}

export function withoutContacts(state: State): State {
  const imports = state.imports.filter(({ contacts }) => contacts.length === 0);
  return { ...state, imports, contacts: [] };
}

/** Leaves nothing of the messages: no empty thread or import, no plan in such a thread, and no correction. */
export function withoutMessages(state: State, messages: readonly StoredMessage[]): State {
  const gone = new Set(messages);
  const kept = state.messages.filter((message) => !gone.has(message));
  const keys = new Set(kept.map(({ thread }) => thread));
  const texts = new Set(kept.map(({ text }) => text));
  const imports = state.imports.map((record) => {
    if (!messages.some(({ id }) => holds(record, id))) return record;
    return { ...record, messages: rangesOf(kept.map(({ id }) => id).filter((id) => holds(record, id))) };
  });
  return {
    ...state,
    messages: kept,
    threads: state.threads.filter(({ key }) => keys.has(key)),
    plans: state.plans.filter(({ thread }) => keys.has(thread)),
    corrections: state.corrections.filter(({ text }) => texts.has(text)),
    imports: imports.filter((record) => record.messages.length + record.contacts.length > 0),
  };
}

function phonebookOf(imports: readonly Import[]): State["contacts"] {
  return mergeContacts(
    [],
    imports.flatMap(({ contacts }) => contacts),
  );
}
