/** Reads CSV as people save it: with any separator, a title above the header, and empty rows. */
import Papa from "papaparse";
import { parseStamp } from "./stamp.ts";
import { ImportError } from "./types.ts";

export interface Row {
  cells: string[];
  /** Such as "row 12", counted as a spreadsheet would. */
  where: string;
}

export interface Table {
  headers: string[];
  rows: Row[];
  separator: string;
}

const SEPARATORS = [",", ";", "\t", "|"];
const SAMPLE_ROWS = 40;

/** A header's letters and digits, so that `Sender_Name` and `sender name` are one. */
export function headerKey(header: string): string {
  return header
    .normalize()
    .toLowerCase()
    .replace(/[^\p{L}\p{M}\p{N}]/gu, "");
}

/** `isKnown` tells whether a header's key is one that the caller looks for. */
export function readTable(text: string, isKnown: (key: string) => boolean): Table {
  const lines = text.normalize().replace(/\r\n?/g, "\n");
  const [best] = SEPARATORS.map((separator) => sample(lines, separator, isKnown)).sort((a, b) => b.score - a.score);
  const { separator = ",", headerAt = -1, width = 1 } = best ?? {};
  const { data, errors } = Papa.parse<string[]>(lines, { delimiter: separator, newline: "\n" });
  if (errors[0]) {
    throw new ImportError(`Row ${(errors[0].row ?? 0) + 1} has a quotation mark that is not closed, or not doubled.`);
  }
  const headers = Array.from({ length: width }, (_, index) => data[headerAt]?.[index]?.trim() || `Column ${index + 1}`);
  const rows = data.map((cells, index) => ({ cells, where: `row ${index + 1}` })).slice(headerAt + 1);
  return { headers, rows: rows.filter(({ cells }) => filled(cells) > 0), separator };
}

/** How well `separator` splits the first rows, and which of them is then the header. */
function sample(
  text: string,
  separator: string,
  isKnown: (key: string) => boolean,
): { separator: string; score: number; headerAt: number; width: number } {
  const options = { delimiter: separator, newline: "\n", preview: SAMPLE_ROWS } as const;
  const rows = Papa.parse<string[]>(text.slice(0, 200_000), options).data;
  const known = rows.map((cells) => (cells.some(isDate) ? 0 : cells.filter((cell) => isKnown(headerKey(cell))).length));
  const firstDated = rows.findIndex((cells) => filled(cells) > 1 && cells.some(isDate));
  const mostKnown = Math.max(0, ...known);
  const named = known.indexOf(mostKnown);
  const widths = rows.filter(filled).map((cells) => cells.length);
  const count = (width: number): number => widths.filter((other) => other === width).length;
  const [usualWidth = 1] = widths.toSorted((a, b) => count(b) - count(a) || b - a);

  if (
    mostKnown > 1 ||
    (mostKnown === 1 && rows[named]?.length === usualWidth && (firstDated < 0 || named < firstDated))
  ) {
    const width = rows[named]?.length ?? 1;
    return { separator, score: SAMPLE_ROWS * mostKnown + (width > 1 ? count(width) : 0), headerAt: named, width };
  }
  const full = rows.findIndex((cells) => cells.length === usualWidth && filled(cells) >= Math.min(2, usualWidth));
  const headless = usualWidth === 1 || rows[full]?.some(isDate);
  return {
    separator,
    score: usualWidth > 1 ? count(usualWidth) : 0,
    headerAt: headless ? full - 1 : full,
    width: usualWidth,
  };
}

function isDate(cell: string): boolean {
  return parseStamp(cell) !== undefined;
}

function filled(cells: readonly string[]): number {
  return cells.filter((cell) => cell.trim()).length;
}
