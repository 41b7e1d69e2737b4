import * as z from 'zod';
import { bitsAt, countBits, type Bits, type Corpus, type Fragment } from './corpus.ts';

/**
 * Of 32 fragments of one length that start at `base`, `base + 1`…, says which pass.
 * `live` has those still in the running, for a test that can stop early.
 */
export type Test = (base: number, length: number, live: number) => number;

/** A token counted from a fragment's first or last: `first` and −1 is the one before it. */
export interface Place {
  anchor: 'first' | 'last';
  offset: number;
}

/** How many tokens a test may look from either end of a fragment. */
export const REACH = 3;

export const placeShape = { anchor: z.enum(['first', 'last']), offset: z.int().min(-REACH).max(REACH) };

/** Two tokens inside each end, and `REACH` outside. */
export const PLACES: Place[] = [
  ...Array.from({ length: REACH + 2 }, (_, step) => ({ anchor: 'first' as const, offset: 1 - step })),
  ...Array.from({ length: REACH + 2 }, (_, step) => ({ anchor: 'last' as const, offset: step - 1 })),
];

export const positionOf = ({ anchor, offset }: Place, { from, to }: Fragment): number =>
  (anchor === 'first' ? from : to - 1) + offset;

/** Whether the token at a place is one of `bits`. */
export function testAt({ anchor, offset }: Place, bits: Bits): Test {
  return anchor === 'first'
    ? (base) => bitsAt(bits, base + offset)
    : (base, length) => bitsAt(bits, base + length - 1 + offset);
}

const lowestBit = (mask: number) => 31 - Math.clz32(mask & -mask);

let scratch = new Int32Array(0);

/** A set of fragments, held as triples (base, length, mask of 32 starts) in order of base and then length. */
export class Fragments {
  private constructor(readonly triples: Int32Array) {}

  /** Every fragment of up to `longest` tokens that could be a value and that starts in one of the ranges. */
  static within({ anyText, anyToken }: Corpus, ranges: readonly Fragment[], longest: number): Fragments {
    const triples: number[] = [];
    for (const { from, to } of ranges) {
      for (let base = from & ~31; base < to; base += 32) {
        let starts = anyText[base >> 5] & (from > base ? -1 << from : -1) & (to < base + 32 ? ~(-1 << to) : -1);
        for (let length = 1; starts && length <= longest; length++) {
          starts &= bitsAt(anyToken, base + length - 1);
          const mask = starts & bitsAt(anyText, base + length - 1);
          if (mask) triples.push(base, length, mask);
        }
      }
    }
    return new Fragments(Int32Array.from(triples));
  }

  get isEmpty(): boolean {
    return !this.triples.length;
  }

  where(test: Test): Fragments {
    const { triples } = this;
    if (scratch.length < triples.length) scratch = new Int32Array(triples.length);
    const kept = scratch;
    let size = 0;
    for (let i = 0; i < triples.length; i += 3) {
      const mask = triples[i + 2] & test(triples[i], triples[i + 1], triples[i + 2]);
      if (!mask) continue;
      kept[size++] = triples[i];
      kept[size++] = triples[i + 1];
      kept[size++] = mask;
    }
    return new Fragments(kept.slice(0, size));
  }

  /** How many pass a test; counting stops once it has passed `enough`. */
  count(test?: Test, enough = Infinity): number {
    const { triples } = this;
    let count = 0;
    for (let i = 0; i < triples.length && count <= enough; i += 3) {
      const mask = test ? triples[i + 2] & test(triples[i], triples[i + 1], triples[i + 2]) : triples[i + 2];
      if (mask) count += countBits(mask);
    }
    return count;
  }

  /** The shortest fragment from each start. */
  shortest(): Fragments {
    let [current, seen] = [-1, 0];
    return this.where((base, _, live) => {
      if (base !== current) [current, seen] = [base, 0];
      const fresh = live & ~seen;
      seen |= live;
      return fresh;
    });
  }

  /** Every `step`th fragment. */
  list(step = 1): Fragment[] {
    const { triples } = this;
    const fragments: Fragment[] = [];
    let skip = step >> 1;
    for (let i = 0; i < triples.length; i += 3) {
      const count = countBits(triples[i + 2]);
      if (skip >= count) skip -= count;
      else {
        for (let mask = triples[i + 2]; mask; mask &= mask - 1) {
          if (skip--) continue;
          const from = triples[i] + lowestBit(mask);
          fragments.push({ from, to: from + triples[i + 1] });
          skip = step - 1;
        }
      }
    }
    return fragments;
  }
}

/** Whether one fragment passes a test. */
export function passes(test: Test, { from, to }: Fragment): boolean {
  return (test(from, to - from, 1) & 1) === 1;
}

/** A test for being one of the given fragments. It is for `Fragments` alone, whose bases are multiples of 32. */
export function isAmong(fragments: readonly Fragment[]): Test {
  const byWord: number[][] = [];
  for (const { from, to } of fragments) (byWord[from >> 5] ??= []).push(to - from, 1 << from);
  return (base, length) => {
    const entries = byWord[base >> 5];
    let mask = 0;
    if (entries) for (let i = 0; i < entries.length; i += 2) if (entries[i] === length) mask |= entries[i + 1];
    return mask;
  };
}

export const not =
  (test: Test): Test =>
  (base, length, live) =>
    ~test(base, length, live);

export const allOf =
  (tests: readonly Test[]): Test =>
  (base, length, live) => {
    for (let i = 0; live && i < tests.length; i++) live &= tests[i](base, length, live);
    return live;
  };

export const inPageOrder = (a: Fragment, b: Fragment): number => a.from - b.from || a.to - b.to;

export const keyOf = ({ from, to }: Fragment): string => `${from}-${to}`;
