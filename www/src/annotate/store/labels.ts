import { labelHue, SHIPPED_LABELS } from "../../ui/labels.ts";
import type { ProjectLabel } from "./schema.ts";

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

/** Why a name cannot be a label's, or nothing if it can. */
export function labelNameFault(name: string, others: readonly ProjectLabel[]): string | undefined {
  if (!name) return "Give the label a name.";
  if (/\s/.test(name)) return "CoNLL and brat cannot hold a name with a space. Use _ in its place.";
  if (name === "O") return "O stands for “no label” in tag files. Choose another name.";
  if (name.length > LONGEST_NAME) return `A name has at most ${LONGEST_NAME} characters.`;
  if (others.some((other) => other.name === name)) return `There is already a label named ${name}.`;
  return undefined;
}
