/** The messages of a comparison, and what has been decided about them. */
import type { Span } from "whowhen";
import type { Comparison, Pair } from "./schema.ts";

/** A comparison with the same change made to its own pairs and to those of earlier files. */
export function mapPairs(comparison: Comparison, change: (pairs: Pair[]) => Pair[]): Comparison {
  return { ...comparison, pairs: change(comparison.pairs), earlierPairs: change(comparison.earlierPairs) };
}

const keyOf = ({ index, theirs }: Pair): string =>
  [index, ...theirs.flatMap(({ start, end, label }: Span) => [start, end, label])].join();

/** Where another annotator's spans have been seen before, the pair stays as it was then, with its decisions. */
export function recallPairs(
  fresh: readonly Pair[],
  last: Comparison | undefined,
): Pick<Comparison, "pairs" | "earlierPairs"> {
  const seen = new Map([...(last?.earlierPairs ?? []), ...(last?.pairs ?? [])].map((pair) => [keyOf(pair), pair]));
  const pairs = fresh.map((pair) => seen.get(keyOf(pair)) ?? pair);
  for (const pair of pairs) seen.delete(keyOf(pair));
  return { pairs, earlierPairs: [...seen.values()] };
}
