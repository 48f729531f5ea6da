import { database, readMessages, readProject, write } from "../store/database.ts";
import type { ProjectLabel } from "../store/schema.ts";

function replaceLabel<T extends { label: string }>(items: readonly T[], from: string, to: string | undefined): T[] {
  return items.flatMap((item) => (item.label !== from ? item : to ? { ...item, label: to } : []));
}

/** Renames a label or removes it, in the settings, the messages and the comparison at once. */
export function relabel(id: number, from: string, to: ProjectLabel | undefined): Promise<void> {
  return write(async () => {
    const { labels, patterns } = await readProject(id);
    await database.projects.update(id, {
      labels: labels.flatMap((label) => (label.name === from ? (to ?? []) : label)),
      patterns: replaceLabel(patterns, from, to?.name),
    });
    const changes = (await readMessages(id)).flatMap((message, index) => {
      if (!message.labels?.includes(from) && message.spans.every(({ label }) => label !== from)) return [];
      const looked = message.labels?.flatMap((label) => (label === from ? (to?.name ?? []) : label));
      const spans = replaceLabel(message.spans, from, to?.name);
      return [{ index, message: { ...message, spans, ...(looked && { labels: looked }) } }];
    });
    await database.log.add({ project: id, changes });
    await database.comparisons.update(id, ({ theirs }) => {
      for (const message of theirs) message.spans = replaceLabel(message.spans, from, to?.name);
    });
  });
}
