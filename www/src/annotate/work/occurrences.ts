import { loadStudio } from "whowhen/studio";
import { readMessages, readProject } from "../store/database.ts";
import type { Range } from "../store/schema.ts";
import { overlaps } from "../store/spans.ts";

export interface Occurrence extends Range {
  index: number;
}

/** Where a phrase stands as whole words or syllables, in any letter case, and the user has put no span yet. */
export async function findOccurrences(project: number, phrase: string): Promise<Occurrence[]> {
  const [studio, { lang }, messages] = await Promise.all([loadStudio(), readProject(project), readMessages(project)]);
  const literal = (text: string): string => text.replace(/[\\^$.*+?()[\]{}|]/g, "\\$&").replace(/\s+/g, "\\s+");
  const spellings = [phrase, phrase.normalize("NFC"), phrase.normalize("NFD")];
  const pattern = new RegExp([...new Set(spellings)].map(literal).join("|"), "giu");
  return messages.flatMap(({ text, spans }, index) => {
    const matches = Array.from(text.matchAll(pattern), (match) => ({
      index,
      start: match.index,
      end: match.index + match[0].length,
    }));
    if (matches.length === 0) return [];
    const units = studio.units(text, lang);
    const starts = new Set(units.map(({ start }) => start));
    const ends = new Set(units.map(({ end }) => end));
    return matches.filter(
      (match) =>
        starts.has(match.start) &&
        ends.has(match.end) &&
        spans.every((span) => span.suggested || !overlaps(span, match)),
    );
  });
}
