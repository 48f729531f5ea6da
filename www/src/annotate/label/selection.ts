/** Moving and resizing a selection over a message's cells: its words or syllables, or its characters. */
import type { Range } from "../store/schema.ts";
import { overlaps } from "../store/spans.ts";

export type Direction = -1 | 1;
export type Edge = keyof Range;

export interface Selection extends Range {
  /** The edge that was last extended, which Shift and an arrow go on moving. */
  moving?: Edge;
}

/** The characters as a reader counts them, so that no emoji or accent is ever cut. */
export function characters(text: string): Range[] {
  return Array.from(new Intl.Segmenter().segment(text))
    .filter(({ segment }) => segment.trim())
    .map(({ index, segment }) => ({ start: index, end: index + segment.length }));
}

/** The units, cut wherever a span starts or ends inside one. */
export function cutAtSpans(units: readonly Range[], spans: readonly Range[]): Range[] {
  const edges = [...new Set(spans.flatMap(({ start, end }) => [start, end]))];
  let next = 0;
  return units.flatMap(({ start, end }) => {
    const cells: Range[] = [];
    let from = start;
    for (let edge = edges[next]; edge !== undefined && edge < end; edge = edges[++next]) {
      if (edge <= from) continue;
      cells.push({ start: from, end: edge });
      from = edge;
    }
    return [...cells, { start: from, end }];
  });
}

export function covering(a: Range, b: Range): Range {
  return { start: Math.min(a.start, b.start), end: Math.max(a.end, b.end) };
}

/** The span that holds a cell, or else the cell. */
export function spanOrCell(cell: Range, spans: readonly Range[]): Range {
  const { start, end } = spans.find((span) => overlaps(span, cell)) ?? cell;
  return { start, end };
}

/** The cell before or after a selection. With no selection, the last or the first. */
export function neighbour(cells: readonly Range[], from: Range | undefined, direction: Direction): Range | undefined {
  return direction > 0
    ? cells.find(({ start }) => start >= (from?.end ?? 0))
    : cells.findLast(({ end }) => end <= (from?.start ?? Number.POSITIVE_INFINITY));
}

/** The range with one edge at a cell, unless that would turn it inside out. */
export function withEdgeAt(range: Range, edge: Edge, cell: Range | undefined): Range {
  const moved = { start: range.start, end: range.end, ...(cell && { [edge]: cell[edge] }) };
  return moved.start < moved.end ? moved : range;
}

export function nudge(cells: readonly Range[], range: Range, edge: Edge, direction: Direction): Range {
  const cell =
    direction > 0 ? cells.find((cell) => cell[edge] > range[edge]) : cells.findLast((cell) => cell[edge] < range[edge]);
  return withEdgeAt(range, edge, cell);
}

/** Shift and an arrow, as in a text field: from one cell, the selection grows to whichever side is asked. */
export function extend(cells: readonly Range[], selection: Selection, direction: Direction): Selection {
  const single = cells.filter((cell) => overlaps(cell, selection)).length === 1;
  const outward = direction > 0 ? "end" : "start";
  const moving = single ? outward : (selection.moving ?? "end");
  return { ...nudge(cells, selection, moving, direction), moving };
}
