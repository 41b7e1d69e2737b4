import { viewOf } from './corpus-text.ts';
import { MOST_MAX_LENGTH } from './types.ts';

/**
 * Splits ranges of windows by their next four bytes, the key. The arrays are constants of a closure, which the compiler
 * reaches a third faster than an object's fields.
 */
export interface KeyGroups {
  /** Pairs of a window's end and its weight, in two halves: a range moves to the other half when it is split. */
  windows: Int32Array;
  /** A stack of groups, in the order of their keys. Each runs from the bound before it to its own. */
  keys: Int32Array;
  bounds: Int32Array;
  /** Pushes the range's groups above `top`, and gives the new top. `bounds[top]` is set to where the first starts. */
  split(start: number, end: number, depth: number, top: number): number;
}

export function keyGroups(bytes: Uint8Array, capacity: number): KeyGroups {
  const FEW = 12;
  /** The text of this many windows stays in the processor's cache from one split to the next. */
  const CACHED = 512;
  const view = viewOf(bytes);
  const windows = new Int32Array(4 * capacity);
  /** The same memory, so that a pair moves as one number. */
  const pairs = new Float64Array(windows.buffer);
  const keys = new Int32Array(capacity + 2 * MOST_MAX_LENGTH + FEW);
  const bounds = new Int32Array(keys.length);
  /** Each window's key, and then its slot in the table. */
  const slots = new Int32Array(Math.max(FEW, capacity));
  /** The two keys after the one last read from the store, for each window of a large range. */
  const ahead = new Int32Array(4 * capacity);
  /** Pairs of a key and how many windows have it. All zero between splits. */
  const table = new Int32Array(4 * 2 ** (32 - Math.clz32(capacity)));

  function readKeys(start: number, count: number, depth: number): void {
    for (let at = 0; at < count; at++) slots[at] = view.getInt32(windows[2 * (start + at)] - depth - 4, true);
  }

  function byInsertion(start: number, end: number, depth: number, top: number): number {
    const count = end - start;
    readKeys(start, count, depth);
    for (let next = 1; next < count; next++) {
      const key = slots[next];
      if (slots[next - 1] <= key) continue;
      const pair = pairs[start + next];
      let at = next;
      do {
        slots[at] = slots[at - 1];
        pairs[start + at] = pairs[start + at - 1];
      } while (--at > 0 && slots[at - 1] > key);
      slots[at] = key;
      pairs[start + at] = pair;
    }
    bounds[top] = start;
    for (let at = 0, last = ~slots[0]; at < count; at++) {
      const key = slots[at];
      top += Number(key !== last);
      keys[top] = last = key;
      bounds[top] = start + at + 1;
    }
    return top;
  }

  function slotOf(key: number, shift: number): number {
    let slot = (Math.imul(key, 0x2f0b4c47) >>> shift) << 1;
    while (table[slot] !== key && table[slot + 1] !== 0) slot = (slot + 2) & ((-1 >>> shift) << 1);
    return slot;
  }

  function sortKeys(from: number, to: number): void {
    if (to - from > 3 * FEW) return void keys.subarray(from, to).sort();
    for (let next = from + 1; next < to; next++) {
      const key = keys[next];
      let at = next;
      for (; at > from && keys[at - 1] > key; at--) keys[at] = keys[at - 1];
      keys[at] = key;
    }
  }

  /** Text has few distinct keys, so windows are counted by key in a hash table and only the keys are sorted. */
  function byHashing(start: number, end: number, depth: number, top: number): number {
    const count = end - start;
    const turn = (depth >> 2) % 3;
    if (count <= CACHED) readKeys(start, count, depth);
    else if (turn === 0) readAhead(start, end, depth);
    else for (let at = 0; at < count; at++) slots[at] = ahead[2 * (start + at) + turn - 1];
    const first = slots[0];
    let same = 1;
    while (same < count && slots[same] === first) same++;
    if (same === count) {
      bounds[top] = start;
      keys[top + 1] = first;
      bounds[top + 1] = end;
      return top + 1;
    }
    const shift = Math.clz32(count) - 1;
    const last = countKeys(count, shift, top);
    sortKeys(top + 1, last + 1);
    scatter(start, count, shift, top, last, count > CACHED && turn < 2);
    return last;
  }

  /** Each visit to the store is a cache miss, so one brings three keys. With no branch in the loop, the misses overlap. */
  function readAhead(start: number, end: number, depth: number): void {
    for (let at = start; at < end; at++) {
      const from = windows[2 * at] - depth;
      slots[at - start] = view.getInt32(from - 4, true);
      ahead[2 * at] = view.getInt32(Math.max(0, from - 8), true);
      ahead[2 * at + 1] = view.getInt32(Math.max(0, from - 12), true);
    }
  }

  function countKeys(count: number, shift: number, top: number): number {
    for (let at = 0; at < count; at++) {
      const key = slots[at];
      const slot = (slots[at] = slotOf(key, shift));
      if (table[slot + 1]++ === 0) table[slot] = keys[++top] = key;
    }
    return top;
  }

  function scatter(start: number, count: number, shift: number, top: number, last: number, withAhead: boolean): void {
    let filled = (bounds[top] = start < capacity ? start + capacity : start - capacity);
    // Each count becomes a cursor, one past its place so that it is never 0 and the table can still be probed.
    for (let group = top + 1; group <= last; group++) {
      const slot = (bounds[group] = slotOf(keys[group], shift));
      const size = table[slot + 1];
      table[slot + 1] = filled + 1;
      filled += size;
    }
    for (let at = start; at < start + count; at++) {
      const to = table[slots[at - start] + 1]++ - 1;
      pairs[to] = pairs[at];
      if (!withAhead) continue;
      ahead[2 * to] = ahead[2 * at];
      ahead[2 * to + 1] = ahead[2 * at + 1];
    }
    for (let group = top + 1; group <= last; group++) {
      const slot = bounds[group];
      bounds[group] = table[slot + 1] - 1;
      table[slot] = table[slot + 1] = 0;
    }
  }

  const split = (start: number, end: number, depth: number, top: number) =>
    end - start <= FEW ? byInsertion(start, end, depth, top) : byHashing(start, end, depth, top);
  return { windows, keys, bounds, split };
}
