import { LANGUAGE_NAMES } from "../../ui/index.ts";
import type { Settings } from "../store/schema.ts";

export function describeProject({ lang, base }: Settings): string {
  return `${LANGUAGE_NAMES[lang]}, from ${base === "shipped" ? "the shipped model" : "nothing"}`;
}
