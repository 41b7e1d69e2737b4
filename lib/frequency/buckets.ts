/** Deals the stored windows into buckets by their last two bytes. Buckets are independent, so threads share them out. */
import { isContinuation } from './corpus-text.ts';
import type { WindowStore } from './fold-copies.ts';

export const BUCKETS = 1 << 16;

/** One thread's stretch of the store. It starts with a page, where no weight is carried over. */
export interface Slice {
  store: WindowStore;
  start: number;
  end: number;
}

export function countBuckets({ store: { bytes, weightSteps }, start, end }: Slice): Int32Array {
  const sizes = new Int32Array(BUCKETS);
  let weight = 0;
  for (let at = start; at < end; at++) {
    weight += weightSteps[at];
    if (weight !== 0 && !isContinuation(bytes[at])) sizes[(bytes[at - 1] << 8) | bytes[at - 2]]++;
  }
  return sizes;
}

export interface DealTask extends Slice {
  /** Pairs of a window's end and its weight. */
  windows: Int32Array;
  /** Where this slice's next window of each bucket goes; -1 for the buckets of another round. */
  cursors: Int32Array;
}

export function dealWindows({ store: { bytes, weightSteps }, start, end, windows, cursors }: DealTask): void {
  let weight = 0;
  for (let at = start; at < end; at++) {
    weight += weightSteps[at];
    if (weight === 0 || isContinuation(bytes[at])) continue;
    const bucket = (bytes[at - 1] << 8) | bytes[at - 2];
    const cursor = cursors[bucket];
    if (cursor < 0) continue;
    cursors[bucket] = cursor + 1;
    windows[2 * cursor] = at;
    windows[2 * cursor + 1] = weight;
  }
}

export interface Bucket {
  id: number;
  start: number;
  end: number;
}

export interface Round {
  /** Largest first, so that no thread is left with a long one at the end. */
  buckets: Bucket[];
  /** For each slice. */
  cursors: Int32Array[];
  size: number;
}

/** Windows are dealt at most this many at a time, unless one bucket has more. */
const ROUND_WINDOWS = 48e6;

export function planRounds(sliceSizes: Int32Array[], roundWindows = ROUND_WINDOWS): Round[] {
  const rounds: Round[] = [];
  for (let id = 0; id < BUCKETS; id++) {
    let size = 0;
    for (const sizes of sliceSizes) size += sizes[id];
    if (!size) continue;
    if (!rounds.length || rounds.at(-1)!.size + size > roundWindows)
      rounds.push({ buckets: [], cursors: sliceSizes.map(() => new Int32Array(BUCKETS).fill(-1)), size: 0 });
    const round = rounds.at(-1)!;
    round.buckets.push({ id, start: round.size, end: round.size + size });
    sliceSizes.forEach((sizes, slice) => {
      round.cursors[slice][id] = round.size;
      round.size += sizes[id];
    });
  }
  for (const { buckets } of rounds) buckets.sort((a, b) => b.end - b.start - (a.end - a.start));
  return rounds;
}
