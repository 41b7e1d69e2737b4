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

const [FINE_SIEVE_BYTES, MIDDLE_SIEVE_BYTES] = [500_000, 10e6];
const TABLE_BITS = 17;
const HASH_FACTOR = 0x2f0b4c47;
const SAMPLED_GRAMS = 200_000;

/** A large corpus has long templates or none, and short strings would cost most of the search. */
export function sieveFor({ starts }: CountedText): Sieve {
  const bytes = starts.at(-1)!;
  const [words, stride] = bytes <= FINE_SIEVE_BYTES ? [1, 3] : bytes <= MIDDLE_SIEVE_BYTES ? [3, 8] : [3, 16];
  return { words, stride, shortest: 4 * words + stride - 1 };
}

function hashAt(view: DataView, at: number, words: number): number {
  let hash = Math.imul(view.getInt32(at, true), HASH_FACTOR);
  for (let word = 1; word < words; word++)
    hash = Math.imul((hash >>> 15) ^ hash ^ view.getInt32(at + 4 * word, true), HASH_FACTOR);
  return hash >>> (32 - TABLE_BITS);
}

/** Roughly how common each gram is, by its hash. */
function commonness({ text, starts }: CountedText, { words }: Sieve): Int32Array {
  const [view, counts] = [viewOf(text), new Int32Array(1 << TABLE_BITS)];
  const end = starts.at(-1)! - 4 * words;
  for (let at = 0; at <= end; at += 1 + Math.floor(end / SAMPLED_GRAMS)) counts[hashAt(view, at, words)]++;
  return counts;
}

/** Where a string's grams are rarest. Indentation and common tags would send every line to be compared. */
function rarestOffset(view: DataView, { words, stride, shortest }: Sieve, counts: Int32Array): number {
  const costs = Array.from({ length: view.byteLength - shortest + stride }, (_, at) => counts[hashAt(view, at, words)]);
  let [best, leastCost] = [0, Infinity];
  for (let offset = 0; offset + stride <= costs.length; offset++) {
    let cost = 0;
    for (let at = offset; at < offset + stride; at++) cost += costs[at];
    if (cost < leastCost) [best, leastCost] = [offset, cost];
  }
  return best;
}

/** One gram of one string. Those with the same hash are chained, by index. */
interface Entry {
  view: DataView;
  length: number;
  offset: number;
  found: Occurrences;
  next: number;
}

function searchPage(
  counted: CountedText,
  page: number,
  text: DataView,
  sieve: Sieve,
  heads: Int32Array,
  entries: Entry[],
) {
  const { words, stride } = sieve;
  const end = counted.starts[page + 1];
  for (let at = counted.starts[page]; at + 4 * words <= end; at += stride) {
    for (let next = heads[hashAt(text, at, words)]; next >= 0; next = entries[next].next) {
      const { view, length, offset, found } = entries[next];
      const start = at - offset;
      if (start >= 0 && start + length <= end && matchLength(text, start, view, 0, length) === length)
        increment(found, page);
    }
  }
}

export function locate(counted: CountedText, strings: Uint8Array[]): Occurrences[] {
  const sieve = sieveFor(counted);
  const counts = commonness(counted, sieve);
  const heads = new Int32Array(1 << TABLE_BITS).fill(-1);
  const entries: Entry[] = [];
  const occurrences = strings.map((bytes) => {
    const [view, found] = [viewOf(bytes), new Map<number, number>()];
    const rarest = rarestOffset(view, sieve, counts);
    for (let offset = rarest; offset < rarest + sieve.stride; offset++) {
      const hash = hashAt(view, offset, sieve.words);
      heads[hash] = entries.push({ view, length: bytes.length, offset, found, next: heads[hash] }) - 1;
    }
    return found;
  });
  const text = viewOf(counted.text);
  for (let page = 0; page < counted.lengths.length; page++) searchPage(counted, page, text, sieve, heads, entries);
  return occurrences;
}
