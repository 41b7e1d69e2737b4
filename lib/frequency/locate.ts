/** Finds many strings in all the pages at once, looking at only every few bytes. */
import { increment } from '../support/collections.ts';
import { viewOf } from './corpus-text.ts';
import type { CountedText } from './count.ts';
import { matchLength } from './fold-copies.ts';

/** How often a string occurs, by page index, rising. */
export type Occurrences = Map<number, number>;

/** Grams of `words` four-byte words are hashed `stride` bytes apart, which finds any string of `shortest` bytes. */
export interface Sieve {
  words: number;
  stride: number;
  shortest: number;
}

const FINE_SIEVE_BYTES = 500_000;
const TABLE_BITS = 16;

/** A large corpus has long templates or none, and short strings would cost most of the search. */
export function sieveFor({ starts }: CountedText): Sieve {
  const [words, stride] = starts.at(-1)! <= FINE_SIEVE_BYTES ? [1, 3] : [3, 8];
  return { words, stride, shortest: 4 * words + stride - 1 };
}

function hashAt(view: DataView, at: number, words: number): number {
  let hash = 0;
  for (let word = 0; word < words; word++) hash = Math.imul(hash ^ view.getInt32(at + 4 * word, true), 0x2f0b4c47);
  return hash >>> (32 - TABLE_BITS);
}

interface Entry {
  view: DataView;
  offset: number;
  found: Occurrences;
  next: Entry | undefined;
}

export function locate(counted: CountedText, strings: Uint8Array[]): Occurrences[] {
  const { words, stride, shortest } = sieveFor(counted);
  const entries = new Map<number, Entry>();
  const used = new Uint8Array(1 << TABLE_BITS);
  const occurrences = strings.map((bytes) => {
    const [view, found] = [viewOf(bytes), new Map<number, number>()];
    const middle = (bytes.length - shortest) >> 1;
    for (let offset = middle; offset < middle + stride; offset++) {
      const hash = hashAt(view, offset, words);
      entries.set(hash, { view, offset, found, next: entries.get(hash) });
      used[hash] = 1;
    }
    return found;
  });
  const text = viewOf(counted.text);
  for (let page = 0; page < counted.lengths.length; page++) {
    const end = counted.starts[page + 1];
    for (let at = counted.starts[page]; at + 4 * words <= end; at += stride) {
      const hash = hashAt(text, at, words);
      if (!used[hash]) continue;
      for (let entry = entries.get(hash); entry; entry = entry.next) {
        const start = at - entry.offset;
        const length = entry.view.byteLength;
        if (start >= 0 && start + length <= end && matchLength(text, start, entry.view, 0, length) === length)
          increment(entry.found, page);
      }
    }
  }
  return occurrences;
}
