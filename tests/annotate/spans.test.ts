import fc from "fast-check";
import * as v from "valibot";
import { expect, test } from "vitest";
import { characters, cutAtSpans, nudge } from "../../www/src/annotate/label/selection.ts";
import { openDifferences } from "../../www/src/annotate/store/differences.ts";
import { type Message, messageSchema } from "../../www/src/annotate/store/schema.ts";
import { clearRange, overlaps, putSpan, withSuggestions } from "../../www/src/annotate/store/spans.ts";

fc.configureGlobal({ seed: 4 });

const LENGTH = 30;
const blank: Message = { text: "x".repeat(LENGTH), spans: [], confirmed: false };
const span = fc
  .tuple(fc.nat(LENGTH - 1), fc.integer({ min: 1, max: 6 }), fc.constantFrom("PER", "LOC"))
  .map(([start, length, label]) => ({ start, end: Math.min(LENGTH, start + length), label }));
const spans = fc.array(span).map((all) => all.reduce(putSpan, blank).spans);

test("any edits leave a valid message, and no suggestion stands where the user has removed one", () => {
  fc.assert(
    fc.property(fc.array(fc.tuple(fc.boolean(), span)), spans, (edits, found) => {
      const message = edits.reduce((edited, [add, range]) => (add ? putSpan : clearRange)(edited, range), blank);
      const shown = withSuggestions(message, found);
      expect(v.is(messageSchema, { ...message, spans: shown })).toBe(true);
      expect(shown.filter(({ suggested }) => !suggested)).toEqual(message.spans);
      for (const [add, range] of edits) {
        if (!add) expect(shown.filter((mark) => mark.suggested && overlaps(mark, range))).toEqual([]);
      }
    }),
  );
});

test("cells cover just what the units cover, and none straddles a span's edge", () => {
  const offsets = (ranges: { start: number; end: number }[]) =>
    ranges.flatMap(({ start, end }) => Array.from({ length: end - start }, (_, at) => start + at));
  fc.assert(
    fc.property(spans, spans, (units, marks) => {
      const cells = cutAtSpans(units, marks);
      expect(offsets(cells)).toEqual(offsets(units));
      for (const edge of marks.flatMap(({ start, end }) => [start, end])) {
        expect(cells.filter(({ start, end }) => start < edge && edge < end)).toEqual([]);
      }
    }),
  );
});

test("nudging by character never empties a selection or splits a character", () => {
  const move = fc.tuple(fc.constantFrom("start", "end"), fc.constantFrom(-1, 1));
  fc.assert(
    fc.property(fc.string({ unit: "grapheme" }), fc.array(move), (rest, moves) => {
      const text = `👍🏽 ${rest}`;
      const cells = characters(text);
      const { start, end } = moves.reduce((range, [edge, way]) => nudge(cells, range, edge, way), cells[0]);
      expect(start).toBeLessThan(end);
      expect(text.slice(start, end)).not.toMatch(/\p{Surrogate}/u);
    }),
  );
});

test("taking the other annotator's side in every difference gives their spans", () => {
  fc.assert(
    fc.property(spans, spans, (mine, theirs) => {
      const message = { ...blank, spans: mine, confirmed: true };
      const comparison = { pairs: [{ index: 0, theirs, kept: [] }] };
      const settled = openDifferences([message], comparison).reduce(
        (edited, difference) => difference.theirs.reduce(putSpan, clearRange(edited, difference)),
        message,
      );
      expect(settled.spans).toEqual(theirs);
    }),
  );
});
