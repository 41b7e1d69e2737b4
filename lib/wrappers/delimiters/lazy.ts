/** Lists of candidates are long and mostly not needed, so they are made as they are read. */

/** Computes each item once, and only when some pass gets that far. */
export function replayable<T>(source: Iterable<T>): Iterable<T> {
  const [iterator, seen] = [source[Symbol.iterator](), [] as T[]];
  return {
    *[Symbol.iterator]() {
      for (let index = 0; ; index++) {
        if (index === seen.length) {
          const { done, value } = iterator.next();
          if (done) return;
          seen.push(value);
        }
        yield seen[index];
      }
    },
  };
}

export function* filtered<T>(items: Iterable<T>, keep: (item: T) => boolean): Generator<T> {
  for (const item of items) if (keep(item)) yield item;
}

export function firstOf<T>(items: Iterable<T>, passes: (item: T) => boolean = () => true): T | undefined {
  for (const item of filtered(items, passes)) return item;
  return undefined;
}
