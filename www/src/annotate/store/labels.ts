import { labelHue, SHIPPED_LABELS } from "../../ui/labels.ts";
import type { ProjectLabel, Settings } from "./schema.ts";

/** The colours on offer, as OKLCH hues, in an order that keeps neighbours apart. */
export const HUES: Record<string, number> = {
  Rose: 5,
  Green: 150,
  Blue: 240,
  Yellow: 90,
  Purple: 300,
  Orange: 50,
  Teal: 195,
  Pink: 330,
  Lime: 120,
  Indigo: 270,
};

/** The keys that a label may have. No command uses any of them. */
export const LABEL_KEYS: string[] = [..."1234567890abcdefghijklmnopqrstuvwxyz"];

const LONGEST_NAME = 40;
/** As many as a model can have. */
const MOST_LABELS = 80;

/** A label with a colour and a key that the others do not have, while there are any left. */
export function newLabel(name: string, others: readonly ProjectLabel[]): ProjectLabel {
  const hues = Object.values(HUES);
  const preferred = SHIPPED_LABELS.includes(name) ? [labelHue(name), ...hues] : hues;
  return {
    name,
    hue: preferred.find((hue) => others.every((other) => other.hue !== hue)) ?? hues[others.length % hues.length] ?? 0,
    key: LABEL_KEYS.find((key) => others.every((other) => other.key !== key)) ?? "",
  };
}

/** The labels, followed by a new one for each name that they lack. */
export function withLabels(labels: readonly ProjectLabel[], names: Iterable<string>): ProjectLabel[] {
  const all = [...labels];
  for (const name of new Set(names)) if (all.every((label) => label.name !== name)) all.push(newLabel(name, all));
  return all;
}

type LabelSettings = Pick<Settings, "base" | "labels" | "renamed">;

/** Why a project has no room for these labels, if it has none. Those of the shipped model take room even when removed. */
export function labelCountFault(
  { base, labels, renamed }: LabelSettings,
  names: readonly string[],
): string | undefined {
  const shipped = base === "shipped" ? SHIPPED_LABELS.map((label) => renamed[label] ?? label) : [];
  const own = new Set([...labels.map(({ name }) => name), ...names].filter((name) => !shipped.includes(name)));
  const count = shipped.length + own.size;
  if (count <= MOST_LABELS) return undefined;
  const among = shipped.length > 0 ? `, with the shipped model’s ${shipped.length}` : "";
  return `That makes ${count.toLocaleString("en")} labels${among}, and a project can have ${MOST_LABELS}.`;
}

/** As {@link withLabels}, for labels that are to be stored. */
export function addLabels(settings: LabelSettings, names: readonly string[]): ProjectLabel[] {
  const lacking = names.filter((name) => settings.labels.every((label) => label.name !== name));
  const fault = lacking.length > 0 && labelCountFault(settings, lacking);
  if (fault) throw new Error(fault);
  return withLabels(settings.labels, lacking);
}

/** Why a name cannot be a label's, or nothing if it can. */
export function labelNameFault(name: string, others: readonly ProjectLabel[]): string | undefined {
  if (!name) return "Give the label a name.";
  if (/\s/.test(name)) return "CoNLL and brat cannot hold a name with a space. Use _ in its place.";
  if (name === "O") return "O stands for “no label” in tag files. Choose another name.";
  if (name.length > LONGEST_NAME) return `A name has at most ${LONGEST_NAME} characters.`;
  if (others.some((other) => other.name === name)) return `There is already a label named ${name}.`;
  return undefined;
}
