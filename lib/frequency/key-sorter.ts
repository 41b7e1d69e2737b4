const INSERTION_LIMIT = 20;
const HASH_FACTOR = 0x9e3779b1;

/** Sorts a range of windows by 32-bit keys. Text has few distinct keys, so it groups by hashing and sorts only those. */
export class KeySorter {
  readonly keys: Int32Array;
  private readonly slots: Int32Array;
  private readonly spare: Int32Array;
  /** Pairs of a key and how many windows have it. All zero between sorts. */
  private readonly table: Int32Array;
  private readonly distinct: Int32Array;
  private readonly distinctSlots: Int32Array;

  constructor(capacity: number) {
    this.keys = new Int32Array(capacity);
    this.slots = new Int32Array(capacity);
    this.spare = new Int32Array(2 * capacity);
    this.table = new Int32Array(4 * 2 ** (32 - Math.clz32(capacity)));
    this.distinct = new Int32Array(capacity);
    this.distinctSlots = new Int32Array(capacity);
  }

  /** `windows` holds a pair of numbers for each key. */
  sort(windows: Int32Array, start: number, end: number): void {
    if (end - start <= INSERTION_LIMIT) this.insert(windows, start, end);
    else this.distribute(windows, start, end);
  }

  private insert(windows: Int32Array, start: number, end: number): void {
    const { keys } = this;
    for (let next = start + 1; next < end; next++) {
      const key = keys[next];
      if (keys[next - 1] <= key) continue;
      const position = windows[2 * next];
      const weight = windows[2 * next + 1];
      let at = next;
      do {
        keys[at] = keys[at - 1];
        windows[2 * at] = windows[2 * at - 2];
        windows[2 * at + 1] = windows[2 * at - 1];
      } while (--at > start && keys[at - 1] > key);
      keys[at] = key;
      windows[2 * at] = position;
      windows[2 * at + 1] = weight;
    }
  }

  private slotOf(key: number, shift: number): number {
    const { table } = this;
    let slot = (Math.imul(key, HASH_FACTOR) >>> shift) << 1;
    while (table[slot] !== key && table[slot + 1] !== 0) slot = (slot + 2) & ((-1 >>> shift) << 1);
    return slot;
  }

  private distribute(windows: Int32Array, start: number, end: number): void {
    const { keys, slots, spare, table, distinct, distinctSlots } = this;
    const shift = Math.clz32(end - start) - 1;
    let count = 0;
    for (let at = start; at < end; at++) {
      const slot = (slots[at] = this.slotOf(keys[at], shift));
      if (table[slot + 1]++ === 0) table[slot] = distinct[count++] = keys[at];
      spare[2 * at] = windows[2 * at];
      spare[2 * at + 1] = windows[2 * at + 1];
    }
    sortPrefix(distinct, count);
    // Each count becomes the end of its key's range, which is never 0, so the table can still be probed.
    for (let rank = 0, filled = start; rank < count; rank++) {
      const slot = (distinctSlots[rank] = this.slotOf(distinct[rank], shift));
      table[slot + 1] = filled += table[slot + 1];
    }
    for (let at = end - 1; at >= start; at--) {
      const slot = slots[at];
      const to = --table[slot + 1];
      keys[to] = table[slot];
      windows[2 * to] = spare[2 * at];
      windows[2 * to + 1] = spare[2 * at + 1];
    }
    for (let rank = 0; rank < count; rank++) table[distinctSlots[rank]] = table[distinctSlots[rank] + 1] = 0;
  }
}

function sortPrefix(numbers: Int32Array, count: number): void {
  if (count > 2 * INSERTION_LIMIT) return void numbers.subarray(0, count).sort();
  for (let next = 1; next < count; next++) {
    const value = numbers[next];
    let at = next;
    for (; at > 0 && numbers[at - 1] > value; at--) numbers[at] = numbers[at - 1];
    numbers[at] = value;
  }
}
