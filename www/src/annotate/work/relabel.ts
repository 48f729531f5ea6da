import { SHIPPED_LABELS } from "../../ui/labels.ts";
import { database, readProject, write } from "../store/database.ts";
import { type Relabelling, relabelAll } from "../store/entries.ts";
import { mapPairs } from "../store/pairs.ts";
import type { ProjectLabel, Settings } from "../store/schema.ts";

/** What the shipped model knows of a label goes with it to its new name. */
function renamedAfter({ renamed }: Settings, { from, to }: Relabelling): Settings["renamed"] {
  const names = SHIPPED_LABELS.map((shipped): [string, string] => {
    const name = renamed[shipped] ?? shipped;
    return [shipped, name === from ? (to ?? shipped) : name];
  });
  return Object.fromEntries(names.filter(([shipped, name]) => shipped !== name));
}

/**
 * Changes a label or removes it, in the settings, the messages and the comparison at once. If `label` has the name of
 * another, that one stays as it is and takes over the spans.
 */
export function relabel(id: number, from: string, label: ProjectLabel | undefined): Promise<void> {
  const relabelled = { from, to: label?.name };
  return write(async () => {
    const project = await readProject(id);
    const isMerged = project.labels.some(({ name }) => name === label?.name && name !== from);
    await database.projects.put({
      ...project,
      labels: project.labels.flatMap((old) => (old.name !== from ? old : isMerged || !label ? [] : label)),
      patterns: relabelAll(project.patterns, relabelled),
      renamed: renamedAfter(project, relabelled),
    });
    if (from === label?.name) return;
    await database.log.add({ project: id, relabelled });
    const comparison = await database.comparisons.get(id);
    if (!comparison) return;
    const relabelledPairs = mapPairs(comparison, (pairs) =>
      pairs.map(({ mine, theirs, ...pair }) => ({
        ...pair,
        theirs: relabelAll(theirs, relabelled),
        ...(mine && { mine: relabelAll(mine, relabelled) }),
      })),
    );
    await database.comparisons.put(relabelledPairs, id);
  });
}
