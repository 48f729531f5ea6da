import { LANGUAGE_NAMES } from "../../ui/index.ts";
import type { Settings } from "../store/schema.ts";

function languageName(lang: string): string {
  const shipped: Record<string, string> = LANGUAGE_NAMES;
  try {
    return shipped[lang] ?? new Intl.DisplayNames("en", { type: "language" }).of(lang) ?? lang;
  } catch {
    // A mix of two languages, such as `ta-en-in`, need not be a tag that browsers accept.
    return lang;
  }
}

export function describeProject({ lang, base }: Settings): string {
  return `${languageName(lang)}, from ${base === "shipped" ? "the shipped model" : "nothing"}`;
}
