import { increment } from '../support/collections.ts';

/** Shorter strings recur by chance, and make no fragment worth showing. */
export const SHORTEST_FRAGMENT = 6;

const [LARGE_STORE, SHORTEST_IN_LARGE_STORE] = [4e6, 14];

const DENSE_FREQUENCIES = 1 << 14;
/** A store of this size times f² has all its strings of frequency f logged; a larger one, stretches of them. */
const FULL_LOG_BYTES = 1 << 19;
const STRETCH_BITS = 13;
const THINNED_FREQUENCIES = 32;

export interface Counts {
  /** V(f), for f of 2 and more. */
  distinct: Map<number, number>;
  /** Triples of a frequency, the end of a string's first occurrence in the store, and its length in characters. */
  strings: Int32Array[];
}

/** Adds up V(f), and logs where the strings are, so that any peak's fragments can be read off afterwards. */
export class Tally {
  private readonly dense = new Float64Array(DENSE_FREQUENCIES);
  private readonly sparse = new Map<number, number>();
  private readonly stretchMasks: Int32Array;
  private readonly shortest: number;
  private readonly logs: Int32Array[] = [];
  private log = new Int32Array(3 << 12);
  private logged = 0;

  constructor(storeLength: number) {
    this.shortest = storeLength > LARGE_STORE ? SHORTEST_IN_LARGE_STORE : SHORTEST_FRAGMENT;
    const oneIn = (f: number) => 2 ** Math.floor(Math.log2(Math.max(1, storeLength / (f * f * FULL_LOG_BYTES))));
    this.stretchMasks = Int32Array.from({ length: THINNED_FREQUENCIES }, (_, f) => (f ? oneIn(f) - 1 : 0));
  }

  /** The strings that end at `end` and are longer than `shorter`, up to `longest`, each occur `f` times. */
  add(f: number, end: number, shorter: number, longest: number): void {
    if (longest <= shorter) return;
    if (f < DENSE_FREQUENCIES) this.dense[f] += longest - shorter;
    else increment(this.sparse, f, longest - shorter);
    if (longest < this.shortest) return;
    if (f < THINNED_FREQUENCIES && (end >> STRETCH_BITS) & this.stretchMasks[f]) return;
    if (this.logged === this.log.length) this.startLog();
    const { log, logged } = this;
    log[logged] = f;
    log[logged + 1] = end;
    log[logged + 2] = longest;
    this.logged = logged + 3;
  }

  finish(): Counts {
    const distinct = new Map(this.sparse);
    this.dense.forEach((count, f) => count && distinct.set(f, count));
    return { distinct, strings: [...this.logs, this.log.subarray(0, this.logged)] };
  }

  private startLog(): void {
    this.logs.push(this.log);
    this.log = new Int32Array(Math.min(2 * this.log.length, 3 << 20));
    this.logged = 0;
  }
}
