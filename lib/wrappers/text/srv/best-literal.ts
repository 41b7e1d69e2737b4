/** Chooses the test that a growing rule gains most by, as FOIL does. */
import { NONE, type Corpus, type Fragment } from '../corpus.ts';
import { ATTRIBUTES } from '../attributes.ts';
import { PLACES } from '../fragments.ts';
import type { Literal } from './rules.ts';

const [SOME, EVERY, SLOTS] = [PLACES.length, PLACES.length + 1, PLACES.length + 2];
const WIDTH = ATTRIBUTES.length;
/** What a denial must gain, against a plain test, to be chosen: it says less about unseen text. */
const DENIAL_WORTH = 0.8;

/** For each feature, how many fragments have it at each place, on some token and on every token. */
class Counts {
  readonly counts: Int32Array;
  readonly seen: number[] = [];
  private readonly lastFragment: Int32Array;
  private fragments = 0;

  constructor(private readonly corpus: Corpus) {
    this.counts = new Int32Array(corpus.features.length * SLOTS);
    this.lastFragment = new Int32Array(corpus.features.length);
  }

  recount(fragments: readonly Fragment[]): void {
    const { cells } = this.corpus;
    for (const key of this.seen) this.counts[key] = 0;
    this.seen.length = 0;
    for (const { from, to } of fragments) {
      for (let slot = 0; slot < PLACES.length; slot++) {
        const row = ((PLACES[slot].anchor === 'first' ? from : to - 1) + PLACES[slot].offset) * WIDTH;
        for (let cell = row; cell < row + WIDTH; cell++) this.add(cells[cell], slot);
      }
      this.fragments++;
      for (let column = 0; column < WIDTH; column++) {
        let shared = cells[from * WIDTH + column];
        for (let cell = from * WIDTH + column; cell < to * WIDTH; cell += WIDTH) {
          const id = cells[cell];
          if (id !== shared) shared = NONE;
          if (this.lastFragment[id] !== this.fragments) this.add(id, SOME);
          this.lastFragment[id] = this.fragments;
        }
        this.add(shared, EVERY);
      }
    }
  }

  private add(id: number, slot: number): void {
    if (id !== NONE && this.counts[id * SLOTS + slot]++ === 0) this.seen.push(id * SLOTS + slot);
  }
}

export interface Covered {
  right: Fragment[];
  /** An even sample of the wrong fragments, each standing for `weight` of them. */
  wrong: Fragment[];
  weight: number;
}

/** `least` is how many right fragments a test must keep. Null if no test gains anything. */
export function literalChooser(corpus: Corpus, least: number): (covered: Covered) => Literal | null {
  const [rights, wrongs] = [new Counts(corpus), new Counts(corpus)];
  return ({ right, wrong, weight }) => {
    rights.recount(right);
    wrongs.recount(wrong);
    const before = Math.log2(right.length / (right.length + wrong.length * weight));
    let [best, bestGain]: [Literal | null, number] = [null, 0];
    const gainOf = (kept: number, sampled: number) => {
      if (kept < least || sampled === wrong.length) return 0;
      // A test that no sampled fragment passes may still pass some of the others.
      return kept * (Math.log2(kept / (kept + sampled * weight + (weight - 1) / 2)) - before);
    };
    const offer = (key: number, denied: boolean, gain: number) => {
      // Of tests that gain alike, the one on the commoner feature is likelier to hold elsewhere.
      const merit = gain * (1 + 1e-4 * Math.log(corpus.frequency(Math.floor(key / SLOTS))));
      if (merit > bestGain) [best, bestGain] = [literalOf(corpus, key, denied), merit];
    };
    for (const key of rights.seen) {
      const gain = gainOf(rights.counts[key], wrongs.counts[key]);
      if (gain > 0) offer(key, false, gain);
    }
    for (const key of wrongs.seen) {
      if (key % SLOTS === EVERY || wrongs.counts[key] * right.length <= rights.counts[key] * wrong.length) continue;
      const gain = DENIAL_WORTH * gainOf(right.length - rights.counts[key], wrong.length - wrongs.counts[key]);
      if (gain * 1.01 > bestGain) offer(key, true, gain);
    }
    for (const length of new Set(right.map(({ from, to }) => to - from))) {
      for (const [test, sign] of [
        ['shorter', 1],
        ['longer', -1],
      ] as const) {
        const count = (fragments: Fragment[]) =>
          fragments.reduce((sum, { from, to }) => sum + Number((to - from - length) * sign <= 0), 0);
        const gain = gainOf(count(right), count(wrong));
        if (gain > bestGain) [best, bestGain] = [{ test, than: length + sign }, gain];
      }
    }
    return best;
  };
}

function literalOf(corpus: Corpus, key: number, denied: boolean): Literal {
  const [feature, slot] = [corpus.features[Math.floor(key / SLOTS)], key % SLOTS];
  if (slot < SOME) return { test: denied ? 'lacks' : 'has', ...PLACES[slot], feature };
  return { test: slot === EVERY ? 'every' : denied ? 'none' : 'some', feature };
}
