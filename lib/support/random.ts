/** Numbers in [0, 1) that depend only on the seed (Tommy Ettinger's Mulberry32). */
export function seededRandom(seed = 1): () => number {
  let state = seed;
  return () => {
    state = (state + 0x6d2b79f5) | 0;
    let mixed = Math.imul(state ^ (state >>> 15), state | 1);
    mixed ^= mixed + Math.imul(mixed ^ (mixed >>> 7), mixed | 61);
    return ((mixed ^ (mixed >>> 14)) >>> 0) / 2 ** 32;
  };
}

export function shuffled<T>(items: readonly T[], seed = 1): T[] {
  const random = seededRandom(seed);
  const order = [...items];
  for (let i = order.length - 1; i > 0; i--) {
    const j = Math.floor(random() * (i + 1));
    [order[i], order[j]] = [order[j], order[i]];
  }
  return order;
}

/** At most `size` of the items, chosen by the seed and left in their order. */
export function sample<T>(items: readonly T[], size: number, seed = 1): T[] {
  if (items.length <= size) return [...items];
  const chosen = shuffled([...items.keys()], seed).slice(0, size);
  return chosen.sort((a, b) => a - b).map((index) => items[index]);
}
