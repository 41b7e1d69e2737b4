/**
 * Walks the trie of the stored windows without building it: a node is a range of windows, which is sorted by its next
 * four bytes and split. An edge of k characters above windows of total weight f stands for k strings of frequency f.
 */
import type { Run } from '../support/run.ts';
import type { Bucket } from './buckets.ts';
import { isContinuation, leadsIn, viewOf } from './corpus-text.ts';
import type { WindowStore } from './fold-copies.ts';
import { KeySorter } from './key-sorter.ts';
import { Tally, type Counts } from './tally.ts';

/** How many characters the first `bytes` of a key complete, for up to three bytes. */
const leadsInFirst = (key: number, bytes: number): number => leadsIn(key) - leadsIn(key << (8 * bytes)) + bytes;

/**
 * In these methods the windows from `start` to `end` agree on their last `depth` bytes, which complete `length`
 * characters, and the edge above them began after `above` characters. Each gives their total weight.
 */
class TrieWalk {
  private readonly view: DataView;
  private readonly maxLength: number;
  private windows: Int32Array = new Int32Array(0);
  /** The earliest window of the range last walked. */
  private first = 0;

  constructor(
    store: WindowStore,
    private readonly sorter: KeySorter,
    private readonly tally: Tally,
  ) {
    this.view = viewOf(store.bytes);
    this.maxLength = store.maxLength;
  }

  /** A last character of one byte is shared with other buckets, and is left to the caller. */
  walkBucket(id: number, windows: Int32Array): number {
    this.windows = windows;
    const above = isContinuation(id >> 8) ? 0 : 1;
    return this.descend(0, windows.length / 2, 2, above + (isContinuation(id & 0xff) ? 0 : 1), above);
  }

  private descend(start: number, end: number, depth: number, length: number, above: number): number {
    const { windows, view, maxLength } = this;
    if (end - start === 1) return this.single(start, above);
    if (end - start === 2) return this.pair(start, depth, length, above);
    const { keys } = this.sorter;
    for (; length < maxLength; depth += 4) {
      const key = view.getInt32(windows[2 * start] - depth - 4, true);
      let differences = 0;
      keys[start] = key;
      for (let at = start + 1; at < end; at++)
        differences |= key ^ (keys[at] = view.getInt32(windows[2 * at] - depth - 4, true));
      if (differences !== 0) {
        this.sorter.sort(windows, start, end);
        return this.branch(start, end, depth, length, above);
      }
      if (leadsIn(key) === 0) break;
      length += leadsIn(key);
    }
    return this.leaf(start, end, length, above);
  }

  /** The range is sorted by keys that are not all equal. */
  private branch(start: number, end: number, depth: number, length: number, above: number): number {
    const { keys } = this.sorter;
    const shared = Math.clz32(keys[start] ^ keys[end - 1]) >> 3;
    const fork = length + leadsInFirst(keys[start], shared);
    if (fork >= this.maxLength) return this.leaf(start, end, fork, above);
    const shift = 24 - 8 * shared;
    let weight = 0;
    let first = this.windows[2 * start];
    for (let child = start, next; child < end; child = next) {
      const key = keys[child];
      for (next = child + 1; next < end && (keys[next] ^ key) >>> shift === 0;) next++;
      if (next - child === 1) weight += this.single(child, fork);
      else if (keys[next - 1] !== key) weight += this.branch(child, next, depth, length, fork);
      else if (leadsIn(key) === 0) weight += this.leaf(child, next, length, fork);
      else weight += this.descend(child, next, depth + 4, length + leadsIn(key), fork);
      first = Math.min(first, this.first);
    }
    this.tally.add(weight, (this.first = first), above, fork);
    return weight;
  }

  /** Only a window of full length is ever folded, so one that weighs more than 1 need not be read. */
  private single(at: number, above: number): number {
    const weight = this.windows[2 * at + 1];
    this.tally.add(weight, (this.first = this.windows[2 * at]), above, this.maxLength);
    return weight;
  }

  private pair(start: number, depth: number, length: number, above: number): number {
    const { windows, view, maxLength } = this;
    const one = windows[2 * start];
    const other = windows[2 * start + 2];
    for (; length < maxLength; depth += 4) {
      const key = view.getInt32(one - depth - 4, true);
      const difference = key ^ view.getInt32(other - depth - 4, true);
      length += difference === 0 ? leadsIn(key) : leadsInFirst(key, Math.clz32(difference) >> 3);
      if (difference !== 0 || leadsIn(key) === 0) break;
    }
    const weight = this.single(start, length) + this.single(start + 1, length);
    this.tally.add(weight, (this.first = Math.min(one, other)), above, Math.min(length, maxLength));
    return weight;
  }

  private leaf(start: number, end: number, length: number, above: number): number {
    const { windows } = this;
    let weight = 0;
    let first = windows[2 * start];
    for (let at = start; at < end; at++) {
      first = Math.min(first, windows[2 * at]);
      weight += windows[2 * at + 1];
    }
    this.tally.add(weight, (this.first = first), above, Math.min(length, this.maxLength));
    return weight;
  }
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
  let walk: TrieWalk | undefined;
  for (let next; (next = Atomics.add(taken, 0, 1)) < buckets.length;) {
    const { id, start, end } = buckets[next];
    run.signal?.throwIfAborted();
    const done = Atomics.add(taken, 1, end - start);
    run.progress?.({ stage: 'Counting substrings', done, total: windows.length / 2 });
    // The first bucket that a thread takes is its largest.
    walk ??= new TrieWalk(store, new KeySorter(end - start), tally);
    Atomics.add(task.lastBytes, id >> 8, walk.walkBucket(id, windows.subarray(2 * start, 2 * end)));
  }
  return tally.finish();
}
