import { appendMessages, database, readMessages, readProject, write } from "../store/database.ts";
import { afterRemoval } from "../store/entries.ts";
import { mapPairs } from "../store/pairs.ts";
import type { Message } from "../store/schema.ts";

/** To be called inside {@link write}. The log is written afresh, so that nothing is left of the removed texts. */
async function remove(
  project: number,
  messages: readonly Message[],
  isRemoved: (index: number) => boolean,
): Promise<void> {
  const removed = [...messages.keys()].filter(isRemoved);
  const left = messages.filter((_, index) => !isRemoved(index));
  // The entries themselves stay, since open tabs and the model count them.
  await database.log.where({ project }).modify((entry) => {
    delete entry.added;
    delete entry.changes;
  });
  await database.log.add({ project, removed });
  await appendMessages(project, left);

  const comparison = await database.comparisons.get(project);
  if (comparison) {
    await database.comparisons.put(
      mapPairs(comparison, (pairs) => afterRemoval(pairs, removed)),
      project,
    );
  }
  // The model has learned from those messages.
  await database.models.delete(project);
  const sources = new Set(left.flatMap(({ source, earlier }) => [source, earlier?.source]));
  const confirmed = left.filter((message) => message.confirmed).length;
  const { imports, curve } = await readProject(project);
  await database.projects.update(project, {
    imports: imports.filter(({ time }) => sources.has(time)),
    curve: curve.filter((point) => point.confirmed <= confirmed),
  });
}

/** `doomed` has each message's text too, since another tab may have moved the indexes. */
export function removeMessages(project: number, doomed: { index: number; text: string }[]): Promise<void> {
  return write(async () => {
    const messages = await readMessages(project);
    if (doomed.some(({ index, text }) => messages[index]?.text !== text)) {
      throw new Error("the messages have been changed elsewhere.");
    }
    const indexes = new Set(doomed.map(({ index }) => index));
    await remove(project, messages, (index) => indexes.has(index));
  });
}

function beforeImport(message: Message, time: number): Message {
  if (message.earlier?.source !== time) return message;
  const { earlier, labels: _, ...rest } = message;
  const { source: __, ...state } = earlier;
  return { ...rest, ...state };
}

/** Removes the messages that an import added, the spans that it gave to others, and its labels where none is used. */
export function removeImport(project: number, time: number): Promise<void> {
  return write(async () => {
    const { imports, labels, patterns } = await readProject(project);
    const messages = (await readMessages(project)).map((message) => beforeImport(message, time));
    const spans = messages.flatMap((message) => (message.source === time ? [] : message.spans));
    const used = new Set([...spans, ...patterns].map(({ label }) => label));
    const brought = imports.find((other) => other.time === time)?.labels ?? [];
    await database.projects.update(project, {
      labels: labels.filter(({ name }) => used.has(name) || !brought.includes(name)),
    });
    await remove(project, messages, (index) => messages[index]?.source === time);
  });
}
