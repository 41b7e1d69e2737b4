export function sumBy<T>(items: Iterable<T>, valueOf: (item: T) => number): number {
  let total = 0;
  for (const item of items) total += valueOf(item);
  return total;
}

/** 0 for no items. */
export function meanBy<T>(items: readonly T[], valueOf: (item: T) => number): number {
  return items.length ? sumBy(items, valueOf) / items.length : 0;
}

/** The first of the items with the highest score. */
export function maxBy<T>(items: Iterable<T>, scoreOf: (item: T) => number): T | undefined {
  let best: T | undefined;
  let bestScore = -Infinity;
  for (const item of items) {
    const score = scoreOf(item);
    if (best === undefined || score > bestScore) [best, bestScore] = [item, score];
  }
  return best;
}

/** The upper median; 0 for no numbers. */
export function median(numbers: readonly number[]): number {
  return numbers.toSorted((a, b) => a - b)[numbers.length >> 1] ?? 0;
}

export function getOrSet<K, V>(
  map: { get(key: K): V | undefined; set(key: K, value: V): unknown },
  key: K,
  make: () => V,
): V {
  let value = map.get(key);
  if (value === undefined) map.set(key, (value = make()));
  return value;
}

export function groupBy<T, K>(items: Iterable<T>, keyOf: (item: T) => K): Map<K, T[]> {
  const groups = new Map<K, T[]>();
  for (const item of items) getOrSet(groups, keyOf(item), () => []).push(item);
  return groups;
}

export function increment<K>(counts: Map<K, number>, key: K, amount = 1): void {
  counts.set(key, (counts.get(key) ?? 0) + amount);
}

export function countAll<T>(items: Iterable<T>): Map<T, number> {
  const counts = new Map<T, number>();
  for (const item of items) increment(counts, item);
  return counts;
}

export function mostCommon<T>(items: Iterable<T>): T | undefined {
  return maxBy(countAll(items), ([, count]) => count)?.[0];
}

export function unique<T>(items: Iterable<T>): T[] {
  return [...new Set(items)];
}
