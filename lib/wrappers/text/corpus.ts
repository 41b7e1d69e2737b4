/** Documents laid end to end, with each feature's positions as a bitset, so that rules test 32 positions at once. */
import type { Value } from '../../page/span.ts';
import { valueAt } from '../../page/values.ts';
import { getOrSet } from '../../support/collections.ts';
import { ATTRIBUTES, isTag, parseFeature } from './attributes.ts';
import type { Document } from './features.ts';

export type Bits = Int32Array;

/** Positions `[from, to)` in a corpus. */
export interface Fragment {
  from: number;
  to: number;
}

/** The id of no feature. */
export const NONE = 0;
/** Empty positions around each document, more than any rule looks past a value. */
const MARGIN = 16;

const setBit = (bits: Bits, position: number): void => void (bits[position >> 5] |= 1 << position);

/** The 32 bits from a position on. */
export function bitsAt(bits: Bits, position: number): number {
  const word = position >> 5;
  if (word < 0) return word === -1 && position & 31 ? bits[0] << -position : 0;
  if (word + 1 >= bits.length) return 0;
  return position & 31 ? (bits[word] >>> position) | (bits[word + 1] << -position) : bits[word];
}

export function countBits(mask: number): number {
  const pairs = mask - ((mask >>> 1) & 0x55555555);
  const nibbles = (pairs & 0x33333333) + ((pairs >>> 2) & 0x33333333);
  return Math.imul((nibbles + (nibbles >>> 4)) & 0x0f0f0f0f, 0x01010101) >>> 24;
}

export class Corpus {
  readonly size: number;
  /** Each document's positions. They start on a multiple of 32, so no word of a bitset is shared. */
  readonly ranges: Fragment[] = [];
  /** By id. */
  readonly features = [''];
  /** The feature ids of position p are at `p * ATTRIBUTES.length` onwards. */
  readonly cells: Int32Array;
  readonly anyToken: Bits;
  /** Where a value may start or end: not on a tag. */
  readonly anyText: Bits;
  private readonly ids = ATTRIBUTES.map(() => new Map<string, number>());
  private readonly positions: number[][] = [[]];
  private readonly bitsets = new Map<string, Bits>();
  private readonly documentOfWord: Int32Array;

  constructor(readonly documents: readonly Document[]) {
    let next = 32;
    for (const { tokens } of documents) {
      this.ranges.push({ from: next, to: next + tokens.length });
      next = (next + tokens.length + MARGIN + 31) & ~31;
    }
    this.size = next + 32;
    this.cells = new Int32Array(this.size * ATTRIBUTES.length);
    [this.anyToken, this.anyText, this.documentOfWord] = [this.noBits(), this.noBits(), this.noBits()];
    documents.forEach((_, index) => this.add(index));
  }

  noBits(): Bits {
    return new Int32Array(this.size >> 5);
  }

  idOf(feature: string): number {
    const [attribute, value] = parseFeature(feature);
    return this.ids[ATTRIBUTES.indexOf(attribute)].get(value) ?? NONE;
  }

  isText(position: number): boolean {
    return (bitsAt(this.anyText, position) & 1) === 1;
  }

  frequency(id: number): number {
    return this.positions[id].length;
  }

  /** The positions that have a feature. */
  bitsOf(feature: string): Bits {
    return getOrSet(this.bitsets, feature, () => {
      const bits = this.noBits();
      for (const position of this.positions[this.idOf(feature)]) setBit(bits, position);
      return bits;
    });
  }

  /** The features of a position, in the order of `ATTRIBUTES`; an empty string where it has none. */
  featuresAt(position: number): string[] {
    return ATTRIBUTES.map((_, column) => this.features[this.cells[position * ATTRIBUTES.length + column]]);
  }

  /** The index of the document that holds a token. */
  documentAt(position: number): number {
    return this.documentOfWord[position >> 5];
  }

  /** The same for fragments that have the same words. */
  wording({ from, to }: Fragment): string {
    const index = this.documentAt(from);
    const [{ attributes }, first] = [this.documents[index], this.ranges[index].from];
    let wording = attributes[from - first].word;
    for (let position = from + 1; position < to; position++) wording += ` ${attributes[position - first].word}`;
    return wording;
  }

  valueOf({ from, to }: Fragment): Value {
    const index = this.documentAt(from);
    const [{ page, tokens }, first] = [this.documents[index], this.ranges[index].from];
    return valueAt(page, { start: tokens[from - first].start, end: tokens[to - first - 1].end });
  }

  private add(index: number): void {
    const { tokens, attributes } = this.documents[index];
    tokens.forEach((token, offset) => {
      const position = this.ranges[index].from + offset;
      this.documentOfWord[position >> 5] = index;
      setBit(this.anyToken, position);
      if (!isTag(token)) setBit(this.anyText, position);
      for (let column = 0; column < ATTRIBUTES.length; column++) {
        const value = attributes[offset][ATTRIBUTES[column]];
        if (!value) continue;
        let id = this.ids[column].get(value);
        if (id === undefined) {
          this.ids[column].set(value, (id = this.features.push(`${ATTRIBUTES[column]}=${value}`) - 1));
          this.positions.push([]);
        }
        this.positions[id].push(position);
        this.cells[position * ATTRIBUTES.length + column] = id;
      }
    });
  }
}
