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

/** Twelve hexadecimal digits that stand for `parts`. They are stored, so the method must never change. */
export function digest(...parts: unknown[]): string {
  // Loaded only now, since a passing command needs no hash.
  const { createHash } = process.getBuiltinModule('node:crypto');
  return createHash('sha256').update(JSON.stringify(parts)).digest('hex').slice(0, 12);
}

/** Does the work when it is first needed, and remembers the result. */
export function once<T>(work: () => Promise<T>): () => Promise<T> {
  let result: Promise<T> | undefined;
  return () => {
    result ??= work();
    return result;
  };
}
