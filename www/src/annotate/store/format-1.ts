/** Brings what the first release stored up to format 2. The database and backups both go through here. */
import * as v from "valibot";
import { type Comparison, comparisonSchema, pairSchema, type Settings, settingsSchema } from "./schema.ts";

const firstSettings = v.omit(settingsSchema, ["renamed", "imports"]);
const firstComparison = v.object({
  ...v.omit(comparisonSchema, ["pairs", "earlierPairs"]).entries,
  theirs: v.array(v.object({ index: pairSchema.entries.index, spans: pairSchema.entries.theirs })),
  /** Each is `index:start-end`. */
  kept: v.array(v.string()),
});

/** An escape, a bracket, or what opens a capture group. */
const REGEX_PART = /\\.|\[:\^?\w+:\]|\[\^?\]?|\]|\((?:\?P?<[^>]*>|(?!\?))/gs;

/** A pattern of format 1 ignored letter case, and its groups marked nothing. */
export function upgradeRegex(regex: string): string {
  let classDepth = 0;
  const withoutCaptures = regex.replace(REGEX_PART, (part) => {
    if (part === "]") classDepth = Math.max(0, classDepth - 1);
    else if (/^\[\^?\]?$/.test(part)) classDepth++;
    return part.startsWith("(") && classDepth === 0 ? "(?:" : part;
  });
  return withoutCaptures.startsWith("(?i)") ? withoutCaptures : `(?i)${withoutCaptures}`;
}

export function upgradeSettings(settings: v.InferOutput<typeof firstSettings>): Settings {
  const patterns = settings.patterns.map(({ label, regex }) => ({ label, regex: upgradeRegex(regex) }));
  return { ...settings, patterns, renamed: {}, imports: [] };
}

export function upgradeComparison({ theirs, kept, ...rest }: v.InferOutput<typeof firstComparison>): Comparison {
  const pairs = new Map(theirs.map(({ index, spans }) => [index, { index, theirs: spans, kept: [] as string[] }]));
  for (const [index, range = ""] of kept.map((key) => key.split(":"))) pairs.get(Number(index))?.kept.push(range);
  return { ...rest, pairs: [...pairs.values()], earlierPairs: [] };
}

/** Each reads format 1, and gives format 2. */
export const FORMAT_1 = {
  settings: v.pipe(firstSettings, v.transform(upgradeSettings)),
  comparison: v.pipe(firstComparison, v.transform(upgradeComparison)),
};
