/** Opens what format 1 stored, in a database or a backup. */
import { groupBy } from "./collections.ts";
import { rangesOf } from "./imports.ts";
import { EMPTY, type Import, type Plan, type State } from "./model.ts";

const ADDED_FIELDS = { lastDate: "", repeat: "" };

/** Gives it what it lacks, and takes nothing away. Its messages are then to be read again. */
export function fromFormat1(stored: Partial<State>): State {
  const state = { ...EMPTY, ...stored };
  return {
    ...state,
    plans: state.plans.map(planFromFormat1),
    imports: earlierImports(state),
    nextId: state.messages.reduce((next, { id }) => Math.max(next, id + 1), 1),
    stale: state.messages.length > 0,
  };
}

function planFromFormat1(plan: Plan): Plan {
  const isEdited = Object.keys(plan.edits).length > 0;
  return { ...plan, found: { ...ADDED_FIELDS, ...plan.found }, ...(isEdited && { kept: true }) };
}

/** Format 1 kept no imports, so each source stands for one, and the phonebook for another. */
function earlierImports({ threads, messages, contacts }: State): Import[] {
  const sources = new Map(threads.map(({ key, source }) => [key, source]));
  const ofMessages = [...groupBy(messages, ({ thread }) => sources.get(thread) ?? "")].map(([source, held]) => ({
    name: "Earlier messages",
    source,
    messages: rangesOf(held.map(({ id }) => id)),
    contacts: [],
  }));
  const ofContacts = contacts.length > 0 ? [{ name: "Earlier contacts", source: "", messages: [], contacts }] : [];
  return [...ofMessages, ...ofContacts].map((record, index) => ({ id: index + 1, ...record }));
}
