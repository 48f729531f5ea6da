/** `Map.groupBy`, which Safari has had only since 17.4. */
export function groupBy<T, Key>(items: readonly T[], keyOf: (item: T) => Key): Map<Key, T[]> {
  const groups = new Map<Key, T[]>();
  for (const item of items) {
    const key = keyOf(item);
    const group = groups.get(key);
    if (group) group.push(item);
    else groups.set(key, [item]);
  }
  return groups;
}

/** The index of the first item that is not `isBefore`, where all that are come first. */
export function partitionPoint<T>(items: readonly T[], isBefore: (item: T) => boolean): number {
  let [low, high] = [0, items.length];
  while (low < high) {
    const middle = (low + high) >> 1;
    if (isBefore(items[middle] as T)) low = middle + 1;
    else high = middle;
  }
  return low;
}

/** Each name once, whatever its letter case, the most frequent first. A spelling with capitals is preferred. */
export function byFrequency(names: Iterable<string>): string[] {
  const counts = new Map<string, { name: string; count: number }>();
  for (const name of names) {
    const key = name.toLowerCase();
    const known = counts.get(key) ?? { name, count: 0 };
    counts.set(key, known);
    known.count++;
    if (compareText(name, known.name) < 0) known.name = name;
  }
  return [...counts.values()].sort((a, b) => b.count - a.count).map(({ name }) => name);
}

/** Works `derive` out once for each object. It suits the state, whose parts are replaced and never changed. */
export function cached<Key extends object, Value>(derive: (key: Key) => Value): (key: Key) => Value {
  const values = new WeakMap<Key, Value>();
  return (key) => {
    if (!values.has(key)) values.set(key, derive(key));
    return values.get(key) as Value;
  };
}

/** Works `derive` out again only when its argument differs from the last. */
export function remembered<Key, Value>(derive: (key: Key) => Value): (key: Key) => Value {
  let last: { key: Key; value: Value } | undefined;
  return (key) => {
    if (!last || last.key !== key) last = { key, value: derive(key) };
    return last.value;
  };
}

export type Intern = <Text extends string>(text: Text) => Text;

/** Gives equal strings as one, so that what recurs in 100,000 messages is held once. */
export function interner(): Intern {
  const known = new Map<string, string>();
  return (text) => {
    if (!known.has(text)) known.set(text, text);
    return known.get(text) as typeof text;
  };
}

export function compareText(a: string, b: string): number {
  return a < b ? -1 : Number(a > b);
}
