/** Brings files into a project. */
import type { Imported, ImportOptions } from "whowhen/studio";
import { appendMessages, database, readMessages, readProject, write } from "../store/database.ts";
import { addLabels, labelCountFault } from "../store/labels.ts";
import type { Change, Message, Project } from "../store/schema.ts";
import { readCorpus } from "./files.ts";
import { type ImportPlan, type LabelMap, labelsOf, likelyLabel, planImport, toMessages } from "./import-plan.ts";

const SAMPLE_LENGTH = 3;

/** What the user has chosen in the preview. */
export interface ImportChoices {
  reading: ImportOptions;
  names: LabelMap;
  /** Whether texts that the project has are added again, in the place of giving their spans to its own. */
  addKnown: boolean;
  /** Whether the file's spans replace the user's where they differ. */
  overrule: boolean;
}

export interface ImportPreview extends Omit<Imported, "records">, Record<keyof ImportPlan, number> {
  sample: Message[];
  confirmed: number;
  /** The file's labels that the project lacks, each with the name that it will get. */
  names: [string, string][];
  newLabels: string[];
  /** Why it cannot be imported as it is. */
  fault: string | undefined;
}

function newLabelsOf(labelled: Parameters<typeof labelsOf>[0], { labels }: Project): string[] {
  return labelsOf(labelled).filter((name) => labels.every((label) => label.name !== name));
}

function namesFor({ records }: Imported, project: Project, chosen: LabelMap): LabelMap {
  return new Map(newLabelsOf(records, project).map((name) => [name, chosen.get(name) ?? likelyLabel(name, project)]));
}

export async function previewImport(id: number, files: File[], choices: ImportChoices): Promise<ImportPreview> {
  const [imported, project] = await Promise.all([readCorpus(files, choices.reading), readProject(id)]);
  const { records, ...remarks } = imported;
  const names = namesFor(imported, project, choices.names);
  const messages = toMessages(records, names);
  const { fresh, known, labelled, disputed } = planImport(await readMessages(id), messages, imported.format);
  const newLabels = newLabelsOf(messages, project);
  // Only a span after an emoji shows whether offsets are counted rightly.
  const inDoubt = imported.assumedOffsets ?? choices.reading.offsets;
  const shifting = messages.filter(
    ({ text, spans }) => inDoubt && /[\u{10000}-\u{10ffff}]/u.test(text.slice(0, spans.at(-1)?.end ?? 0)),
  );
  return {
    ...remarks,
    sample: (shifting.length > 0 ? shifting : messages).slice(0, SAMPLE_LENGTH),
    confirmed: messages.filter(({ confirmed }) => confirmed).length,
    fresh: fresh.length,
    known: known.length,
    labelled: labelled.length,
    disputed: disputed.length,
    names: [...names],
    newLabels,
    fault: labelCountFault(project, newLabels),
  };
}

/** Imports all or nothing. */
export async function importFiles(id: number, files: File[], choices: ImportChoices): Promise<void> {
  const imported = await readCorpus(files, choices.reading);
  await write(async () => {
    const [project, own] = [await readProject(id), await readMessages(id)];
    const messages = toMessages(imported.records, namesFor(imported, project, choices.names));
    const { fresh, labelled, disputed } = planImport(choices.addKnown ? [] : own, messages, imported.format);
    const time = Math.max(Date.now(), ...project.imports.map((earlier) => earlier.time + 1));
    const changes = [...labelled, ...(choices.overrule ? disputed : [])].map(({ index, message }): Change => {
      const { spans, confirmed, labels } = own[index] as Message;
      return { index, message: { ...message, earlier: { source: time, spans, confirmed, ...(labels && { labels }) } } };
    });
    const labels = newLabelsOf([...fresh, ...changes.map(({ message }) => message)], project);
    const name = files.length > 1 ? `${files[0]?.name} and ${files.length - 1} more` : String(files[0]?.name);
    await database.projects.update(id, {
      labels: addLabels(project, labels),
      imports: [...project.imports, { time, name, labels }],
    });
    if (changes.length > 0) await database.log.add({ project: id, changes });
    await appendMessages(
      id,
      fresh.map((message) => ({ ...message, source: time })),
    );
  });
}
