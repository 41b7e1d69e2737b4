/**
 * Walks the trie of the stored windows without building it: a node is a range of windows, which is sorted by its next
 * four bytes and split. An edge of k characters above windows of total weight f stands for k strings of frequency f.
 */
import type { Run } from '../support/run.ts';
import type { Bucket } from './buckets.ts';
import { countLeads, isContinuation, viewOf } from './corpus-text.ts';
import type { WindowStore } from './fold-copies.ts';
import { keyGroups } from './key-groups.ts';
import { Tally, type Counts } from './tally.ts';

/**
 * Gives a function that walks one bucket. In the functions within, the windows agree on their last `depth` bytes, which
 * complete `length` characters, and the edge above them began after `above` characters. Each gives their total weight.
 */
function bucketWalker({ bytes, maxLength }: WindowStore, capacity: number, tally: Tally) {
  const view = viewOf(bytes);
  const { windows, keys, bounds, split } = keyGroups(bytes, capacity);
  const leadsIn = countLeads;
  /** The earliest window of those last walked. */
  let first = 0;

  /** How many characters the first `count` bytes of a key complete, for up to three bytes. */
  const leadsInFirst = (key: number, count: number) => leadsIn(key) - leadsIn(key << (8 * count)) + count;

  function descend(start: number, end: number, depth: number, length: number, above: number, top: number): number {
    if (end - start === 2) return pair(start, depth, length, above);
    for (; length < maxLength; depth += 4) {
      const last = split(start, end, depth, top);
      if (last > top + 1) return branch(top + 1, last, depth, length, above, last + 1);
      const leads = leadsIn(keys[last]);
      if (leads === 0) break;
      length += leads;
    }
    return leaf(start, end, length, above);
  }

  /** Over two or more groups, `low` to `high` inclusive. */
  function branch(low: number, high: number, depth: number, length: number, above: number, top: number): number {
    const shared = Math.clz32(keys[low] ^ keys[high]) >> 3;
    const fork = length + leadsInFirst(keys[low], shared);
    if (fork >= maxLength) return leaf(bounds[low - 1], bounds[high], fork, above);
    const shift = 24 - 8 * shared;
    let weight = 0;
    let earliest = 0x7fffffff;
    for (let group = low; group <= high; group++) {
      const key = keys[group];
      const from = group;
      while (group < high && (keys[group + 1] ^ key) >>> shift === 0) group++;
      const start = bounds[from - 1];
      const end = bounds[group];
      if (end - start === 1) weight += single(start, fork);
      else if (group > from) weight += branch(from, group, depth, length, fork, top);
      else if (leadsIn(key) === 0) weight += leaf(start, end, length, fork);
      else weight += descend(start, end, depth + 4, length + leadsIn(key), fork, top);
      earliest = Math.min(earliest, first);
    }
    tally.add(weight, (first = earliest), above, fork);
    return weight;
  }

  /** Only a window of full length is ever folded, so one that weighs more than 1 need not be read. */
  function single(at: number, above: number): number {
    const weight = windows[2 * at + 1];
    first = windows[2 * at];
    if (weight > 1) tally.add(weight, first, above, maxLength);
    return weight;
  }

  function pair(start: number, depth: number, length: number, above: number): number {
    const one = windows[2 * start];
    const other = windows[2 * start + 2];
    for (; length < maxLength; depth += 4) {
      const key = view.getInt32(one - depth - 4, true);
      const difference = key ^ view.getInt32(other - depth - 4, true);
      length += difference === 0 ? leadsIn(key) : leadsInFirst(key, Math.clz32(difference) >> 3);
      if (difference !== 0 || leadsIn(key) === 0) break;
    }
    const weight = single(start, length) + single(start + 1, length);
    tally.add(weight, (first = Math.min(one, other)), above, Math.min(length, maxLength));
    return weight;
  }

  function leaf(start: number, end: number, length: number, above: number): number {
    let weight = 0;
    let earliest = 0x7fffffff;
    for (let at = start; at < end; at++) {
      earliest = Math.min(earliest, windows[2 * at]);
      weight += windows[2 * at + 1];
    }
    tally.add(weight, (first = earliest), above, Math.min(length, maxLength));
    return weight;
  }

  // A last character of one byte is shared with other buckets, and is left to the caller.
  return (id: number, bucket: Int32Array): number => {
    windows.set(bucket);
    const above = isContinuation(id >> 8) ? 0 : 1;
    if (bucket.length === 2) return single(0, above);
    return descend(0, bucket.length >> 1, 2, above + (isContinuation(id & 0xff) ? 0 : 1), above, 0);
  };
}

export interface WalkTask {
  store: WindowStore;
  storeLength: number;
  windows: Int32Array;
  buckets: Bucket[];
  /** Shared: how many buckets the threads have taken, and how many windows those hold. */
  taken: Int32Array;
  /** Shared: how many windows end in each byte. */
  lastBytes: Int32Array;
}

/** Takes buckets until there are none left. */
export function walkBuckets(task: WalkTask, run: Run = {}): Counts {
  const { store, windows, buckets, taken } = task;
  const tally = new Tally(task.storeLength);
  let walk: ReturnType<typeof bucketWalker> | undefined;
  for (let next; (next = Atomics.add(taken, 0, 1)) < buckets.length;) {
    const { id, start, end } = buckets[next];
    run.signal?.throwIfAborted();
    const done = Atomics.add(taken, 1, end - start);
    run.progress?.({ stage: 'Counting substrings', done, total: windows.length / 2 });
    // The first bucket that a thread takes is its largest.
    walk ??= bucketWalker(store, end - start, tally);
    Atomics.add(task.lastBytes, id >> 8, walk(id, windows.subarray(2 * start, 2 * end)));
  }
  return tally.finish();
}
