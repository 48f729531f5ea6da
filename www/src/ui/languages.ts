import type { Language } from "whowhen";

/** Each language as its speakers name it. */
export const LANGUAGE_NAMES: Record<Language, string> = {
  en: "English",
  ko: "한국어",
  sv: "Svenska",
  fil: "Filipino",
  "hi-en": "Hinglish",
};
