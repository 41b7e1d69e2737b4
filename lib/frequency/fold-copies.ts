/**
 * Only the multiset of longest windows matters, and templated pages repeat most of theirs. As in LZ77, this pass finds
 * runs of windows that it has seen, adds to their weights, and stores only the text of the others.
 */
import { GAP, isContinuation, sharedBytes, sharedInts, stepBack, viewOf } from './corpus-text.ts';

/** All in shared memory, so that any thread can carry on from another. */
export interface WindowStore {
  maxLength: number;
  bytes: Uint8Array;
  /** The weight of the window that ends at a position is the sum of these up to it. */
  weightSteps: Int32Array;
  /** Pairs of a window's hash and its end. A hint only: every match is checked byte by byte. */
  table: Int32Array;
  /** Where each page's part of `bytes` starts. The entry after the last page is the length in use. */
  pageStarts: Int32Array;
}

const HASH_BASE = 0x2f0b4c47;
const [LEAST_TABLE_BITS, MOST_TABLE_BITS] = [8, 16];

export function createStore(capacity: number, pages: number, maxLength: number): WindowStore {
  const bits = Math.max(LEAST_TABLE_BITS, Math.min(MOST_TABLE_BITS, Math.floor(Math.log2(capacity / 16))));
  const store = {
    maxLength,
    bytes: sharedBytes(capacity),
    weightSteps: sharedInts(capacity + 1),
    table: sharedInts(2 << bits),
    pageStarts: sharedInts(pages + 1),
  };
  store.bytes.set(GAP);
  store.pageStarts[0] = GAP.length;
  return store;
}

/** How many bytes agree from `a` and `b` onwards, up to `most`. */
export function matchLength(left: DataView, a: number, right: DataView, b: number, most: number): number {
  let length = 0;
  while (length + 4 <= most && left.getInt32(a + length, true) === right.getInt32(b + length, true)) length += 4;
  while (length < most && left.getUint8(a + length) === right.getUint8(b + length)) length++;
  return length;
}

class Folder {
  private readonly textView: DataView;
  private readonly storeView: DataView;
  /** What the byte that leaves the rolling hash was multiplied by. */
  private readonly leaving: number = 1;
  /** The end, in the store, of the window that `seekCopy` found. */
  private source = 0;

  constructor(
    private readonly text: Uint8Array,
    private readonly store: WindowStore,
  ) {
    this.textView = viewOf(text);
    this.storeView = viewOf(store.bytes);
    for (let power = 0; power < store.maxLength; power++) this.leaving = Math.imul(this.leaving, HASH_BASE);
  }

  fold(page: number, start: number, end: number): void {
    const { text, store } = this;
    let length = store.pageStarts[page];
    // Invariant: the store ends with the text before `stored`, and each window that ends by `counted` has its weight.
    let stored = start;
    let counted = start;
    while (counted < end) {
      const from = Math.max(stored, stepBack(text, counted, store.maxLength - 1, stored));
      const shift = length - from;
      const copy = this.seekCopy(start, from, counted, end, shift);
      const novelEnd = copy > end ? end : stepBack(text, copy, 1);
      if (novelEnd > counted) {
        this.addWeight(counted + shift + 1, novelEnd + shift);
        stored = Math.min(copy, end);
        length = stored + shift;
      }
      if (copy > end) break;
      const most = Math.min(end - copy, length - this.source);
      counted = copy + matchLength(this.textView, copy, this.storeView, this.source, most);
      while (isContinuation(text[counted])) counted--;
      this.addWeight(this.source, this.source + counted - copy);
    }
    store.bytes.set(GAP, length);
    store.pageStarts[page + 1] = length + GAP.length;
  }

  private addWeight(firstEnd: number, lastEnd: number): void {
    this.store.weightSteps[firstEnd]++;
    this.store.weightSteps[lastEnd + 1]--;
  }

  /** Copies text to the store until a window past `counted` is one that it has. Gives that window's end, or `end + 1`. */
  private seekCopy(start: number, from: number, counted: number, end: number, shift: number): number {
    const { text, leaving } = this;
    const { bytes, table, maxLength } = this.store;
    const tableShift = Math.clz32(table.length) + 2;
    const firstEnd = Math.min(end, Math.max(counted, start + maxLength));
    let hash = 0;
    for (let at = from; at < firstEnd; at++) bytes[at + shift] = text[at];
    for (let at = Math.max(start, firstEnd - maxLength); at < firstEnd; at++)
      hash = (Math.imul(hash, HASH_BASE) + text[at]) | 0;
    for (let at = firstEnd; at < end;) {
      const byte = (bytes[at + shift] = text[at]);
      hash = (Math.imul(hash, HASH_BASE) + byte - Math.imul(text[at - maxLength], leaving)) | 0;
      if (isContinuation(text[++at])) continue;
      const slot = (Math.imul(hash, HASH_BASE) >>> tableShift) << 1;
      if (table[slot] === hash && this.isCopy(start, at, table[slot + 1])) return at;
      table[slot] = hash;
      table[slot + 1] = at + shift;
    }
    return end + 1;
  }

  private isCopy(start: number, end: number, source: number): boolean {
    const size = end - stepBack(this.text, end, this.store.maxLength, start);
    if (end - size < start || source < size) return false;
    if (matchLength(this.textView, end - size, this.storeView, source - size, size) < size) return false;
    this.source = source;
    return true;
  }
}

export interface FoldTask {
  text: Uint8Array;
  store: WindowStore;
  firstPage: number;
  /** Where each page starts in `text`, and where the next one would. */
  starts: number[];
}

export function foldCopies({ text, store, firstPage, starts }: FoldTask): void {
  const folder = new Folder(text, store);
  for (let page = 0; page + 1 < starts.length; page++)
    folder.fold(firstPage + page, starts[page], starts[page + 1] - GAP.length);
}

/** Moves a second store, that of the pages from `firstPage` on, to the end of the first. */
export function joinStores(store: WindowStore, second: WindowStore, firstPage: number): void {
  const shift = store.pageStarts[firstPage] - GAP.length;
  const length = second.pageStarts.at(-1)!;
  store.bytes.set(second.bytes.subarray(GAP.length, length), GAP.length + shift);
  store.weightSteps.set(second.weightSteps.subarray(GAP.length, length), GAP.length + shift);
  store.pageStarts.set(
    second.pageStarts.map((start) => start + shift),
    firstPage,
  );
}
