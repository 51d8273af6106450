/** Whether both are known, and are not the same. */
export function differ<T>(a: T | undefined, b: T | undefined): boolean {
  return a !== undefined && b !== undefined && a !== b;
}

/** The items that share a key, in the order first seen. Node 20 has no `Map.groupBy`. */
export function groupsOf<T>(items: Iterable<T>, keyOf: (item: T) => unknown): T[][] {
  const groups = new Map<unknown, T[]>();
  for (const item of items) {
    const key = keyOf(item);
    if (!groups.get(key)?.push(item)) groups.set(key, [item]);
  }
  return [...groups.values()];
}

export function largestGroupsFirst<T>(items: Iterable<T>, keyOf: (item: T) => unknown): T[][] {
  return groupsOf(items, keyOf).sort((a, b) => b.length - a.length);
}
