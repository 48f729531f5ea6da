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

/** Each name once, whatever its letter case, the most frequent first. A spelling with capitals is preferred. */
export function byFrequency(names: readonly string[]): string[] {
  const groups = [...groupBy(names, (name) => name.toLowerCase()).values()];
  return groups.sort((a, b) => b.length - a.length).flatMap((group) => group.sort()[0] ?? []);
}

/** Works `derive` out once for each object. It suits the state, whose parts are replaced and never changed. */
export function cached<Key extends object, Value>(derive: (key: Key) => Value): (key: Key) => Value {
  const values = new WeakMap<Key, Value>();
  return (key) => {
    if (!values.has(key)) values.set(key, derive(key));
    return values.get(key) as Value;
  };
}

export function compareText(a: string, b: string): number {
  return a < b ? -1 : Number(a > b);
}
