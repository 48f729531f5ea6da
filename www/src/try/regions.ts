import type { Language } from "whowhen";
import { countries } from "../ui/index.ts";

export const COUNTRY_NAMES = new Map(countries().map(({ code, name }) => [code, name]));
const HOME_REGIONS: Partial<Record<Language, string>> = { ko: "KR", sv: "SE", fil: "PH", "hi-en": "IN" };

export function isCountry(code: string): boolean {
  return COUNTRY_NAMES.has(code);
}

/** The language's home country, and for English the user's. The page names it, so it passes it to every call. */
export function defaultRegion(lang: Language): string {
  const own = navigator.language.split("-").find(isCountry);
  return HOME_REGIONS[lang] ?? own ?? "US";
}
