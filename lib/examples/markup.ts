/** Small helpers for writing the examples' pages. */

/** The markup of each item, a line each. */
export function each<T>(items: readonly T[], markupOf: (item: T, index: number) => string): string {
  return items.map(markupOf).join('\n');
}

export function slugOf(text: string): string {
  return (text.toLowerCase().match(/[a-z\d]+/g) ?? []).join('-');
}

/** Consecutive runs of `size` items, as a list is split into pages. */
export function inRunsOf<T>(items: readonly T[], size: number): T[][] {
  return Array.from({ length: Math.ceil(items.length / size) }, (_, run) => items.slice(run * size, (run + 1) * size));
}
