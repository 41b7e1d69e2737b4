/** Merges the substrings of a frequency where they overlap. */
import { isContinuation, stepBack } from './corpus-text.ts';
import type { Count } from './count.ts';
import { MOST_MAX_LENGTH } from './types.ts';

export interface Fragment {
  bytes: Uint8Array;
  /** In characters. */
  length: number;
  /** Less what it shares with the fragment before it. */
  newLength: number;
  /** The first page that has it. */
  page: number;
}

const LENGTHS = MOST_MAX_LENGTH + 1;
const FILTER_SIZE = 1 << 12;

/** For each frequency, its logged strings as end × LENGTHS + length. */
function stringsAt(logs: Int32Array[], frequencies: number[]): Map<number, number[]> {
  const strings = new Map(frequencies.map((f) => [f, [] as number[]]));
  const mayBeWanted = new Uint8Array(FILTER_SIZE);
  for (const f of frequencies) mayBeWanted[f % FILTER_SIZE] = 1;
  for (const log of logs) {
    for (let at = 0; at < log.length; at += 3)
      if (mayBeWanted[log[at] % FILTER_SIZE]) strings.get(log[at])?.push(log[at + 1] * LENGTHS + log[at + 2]);
  }
  return strings;
}

/** A string continues a fragment if it adds one character to the end of the string before it. */
function chain({ bytes, pageStarts }: Count['store'], strings: Float64Array): Fragment[] {
  const fragments: Fragment[] = [];
  let page = 0;
  let covered = 0;
  for (let next = 0; next < strings.length;) {
    let end = Math.floor(strings[next] / LENGTHS);
    let last = strings[next] - end * LENGTHS;
    let length = last;
    const start = stepBack(bytes, end, length);
    while (++next < strings.length) {
      let following = end + 1;
      while (isContinuation(bytes[following])) following++;
      const own = strings[next] - following * LENGTHS;
      if (own < 0 || own > Math.min(last + 1, MOST_MAX_LENGTH)) break;
      end = following;
      last = own;
      length++;
    }
    while (pageStarts[page + 1] < end) page++;
    const newLength = Math.round((length * (end - Math.max(start, covered))) / (end - start));
    fragments.push({ bytes: bytes.subarray(start, end), length, newLength, page });
    covered = end;
  }
  return fragments;
}

/** Each frequency's fragments, in the order of their first occurrences. */
export function fragmentsAt(count: Count, frequencies: number[]): Map<number, Fragment[]> {
  const strings = stringsAt(count.strings, frequencies);
  return new Map(frequencies.map((f) => [f, chain(count.store, new Float64Array(strings.get(f)!).sort())]));
}
