import { weightOf, type Features } from './sketch.ts';

/** Features that are on exactly the same pages. */
export interface Block {
  pages: Int32Array;
  weight: number;
}

/** For each feature, the pages that hold it. Typed arrays throughout, as there may be millions. */
export class FeatureIndex {
  /** An open-addressed table, in which 0 is a free slot: no feature is 0, as each has a weight. */
  private readonly keys: Int32Array;
  private readonly starts: Int32Array;
  private readonly postings: Int32Array;

  constructor(pages: readonly Features[]) {
    const total = pages.reduce((sum, features) => sum + features.length, 0);
    this.keys = new Int32Array(Math.ceil(total * 1.3) + 1);
    this.starts = new Int32Array(this.keys.length + 1);
    this.postings = new Int32Array(total);
    for (const features of pages) {
      for (const feature of features) {
        const slot = this.slotOf(feature);
        this.keys[slot] = feature;
        this.starts[slot]++;
      }
    }
    for (let slot = 1; slot < this.starts.length; slot++) this.starts[slot] += this.starts[slot - 1];
    for (let page = pages.length - 1; page >= 0; page--)
      for (const feature of pages[page]) this.postings[--this.starts[this.slotOf(feature)]] = page;
  }

  pagesWith(feature: number): Int32Array {
    const slot = this.slotOf(feature);
    return this.postings.subarray(this.starts[slot], this.starts[slot + 1]);
  }

  /** Every set of two or more pages that is some feature's. */
  blocks(): Block[] {
    const { keys, starts, postings } = this;
    const blocks = new Map<number, Block>();
    for (let slot = 0; slot < keys.length; slot++) {
      const [start, end] = [starts[slot], starts[slot + 1]];
      if (end - start < 2) continue;
      let key = 0;
      for (let at = start; at < end; at++) key = Math.imul(key ^ (key >>> 15) ^ (postings[at] + 1), 0x2c1b3c6d);
      const block = blocks.get(key);
      if (block) block.weight += weightOf(keys[slot]);
      else blocks.set(key, { pages: postings.subarray(start, end), weight: weightOf(keys[slot]) });
    }
    return [...blocks.values()];
  }

  private slotOf(feature: number): number {
    const { keys } = this;
    let slot = (Math.imul(feature, 0x9e3779b1) >>> 1) % keys.length;
    while (keys[slot] !== 0 && keys[slot] !== feature) if (++slot === keys.length) slot = 0;
    return slot;
  }
}
