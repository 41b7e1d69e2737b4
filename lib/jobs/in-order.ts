/** Maps with up to `window` items under way, and yields the results in the items' order. */
export async function* inOrder<T, R>(
  items: Iterable<T>,
  window: number,
  map: (item: T) => Promise<R>,
): AsyncGenerator<R> {
  const underWay: Promise<R>[] = [];
  for (const item of items) {
    const result = map(item);
    // A rejection is raised in its turn, or not at all once an earlier one has ended the loop.
    result.catch(() => {});
    if (underWay.push(result) >= window) yield await underWay.shift()!;
  }
  while (underWay.length) yield await underWay.shift()!;
}
