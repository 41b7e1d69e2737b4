/**
 * The alternation count of Ikeda, Yamada and Hirokawa, "Eliminating Useless Parts in Semi-structured Documents using
 * Alternation Counts": mark the top a% of n-grams, and count the borders between marked and unmarked text.
 */
import type { Span } from '../page/span.ts';

export interface CutPoint {
  n: number;
  a: number;
  alternations: number;
}

export interface Alternation {
  /** From (1, 1) to where the count stopped falling. */
  path: CutPoint[];
  /** The n-grams that the last cut point marks. */
  frequent: Set<string>;
}

const PERCENT = 100;
const NO_GRAM = -1;
const CODE_POINTS = 0x110000;

/** The n-grams of some texts, numbered, so that each length is made from the one before in a single pass. */
class Grams {
  private constructor(
    readonly n: number,
    /** For each text, the number of the n-gram that starts at each character. */
    readonly ids: Int32Array[],
    readonly counts: number[],
    private readonly characters: Int32Array[],
  ) {}

  static of(texts: readonly string[]): Grams {
    const characters = texts.map((text) => Int32Array.from(text, (character) => character.codePointAt(0)!));
    const empty = characters.map(({ length }) => new Int32Array(length));
    return new Grams(0, empty, [], characters).longer();
  }

  longer(): Grams {
    const size = 2 * this.characters.reduce((sum, { length }) => sum + length, 1);
    const [keys, numbers] = [new Float64Array(size), new Int32Array(size).fill(NO_GRAM)];
    const counts: number[] = [];
    const numberOf = (id: number, character: number): number => {
      // What occurs once stays unique as it grows, and needs no look-up.
      if (this.counts[id] === 1) return counts.push(0) - 1;
      const key = id * CODE_POINTS + character;
      let slot = (Math.imul(Math.imul(id, 0x2f0b4c47) ^ character, 0x2c1b3c6d) >>> 1) % size;
      while (numbers[slot] !== NO_GRAM && keys[slot] !== key) slot = (slot + 1) % size;
      if (numbers[slot] === NO_GRAM) numbers[slot] = counts.push(0) - 1;
      keys[slot] = key;
      return numbers[slot];
    };
    const ids = this.characters.map((characters, text) => {
      const shorter = this.ids[text];
      const own = new Int32Array(Math.max(0, characters.length - this.n));
      for (let at = 0; at < own.length; at++) counts[(own[at] = numberOf(shorter[at], characters[at + this.n]))]++;
      return own;
    });
    return new Grams(this.n + 1, ids, counts, this.characters);
  }

  private rising: Int32Array | undefined;

  /** The least frequency in the top a%. N-grams that tie with it are in too, and one that never recurs is not. */
  threshold(a: number): number {
    this.rising ??= new Int32Array(this.counts.filter((count) => count > 1)).sort();
    return this.rising.at(-Math.ceil((this.counts.length * a) / PERCENT)) ?? 2;
  }

  cutAt(a: number): CutPoint {
    const threshold = this.threshold(a);
    let alternations = 0;
    this.ids.forEach((ids, text) => {
      let markedTo = 0;
      for (let at = 0; at < ids.length; at++) {
        if (this.counts[ids[at]] < threshold) continue;
        if (at > markedTo) alternations += markedTo ? 2 : 1;
        markedTo = at + this.n;
      }
      if (markedTo && markedTo < this.characters[text].length) alternations++;
    });
    return { n: this.n, a, alternations };
  }

  frequentAt(a: number): Set<string> {
    const threshold = this.threshold(a);
    const frequent = new Map<number, string>();
    this.ids.forEach((ids, text) =>
      ids.forEach((id, at) => {
        if (this.counts[id] >= threshold && !frequent.has(id))
          frequent.set(id, String.fromCodePoint(...this.characters[text].subarray(at, at + this.n)));
      }),
    );
    return new Set(frequent.values());
  }
}

/** Steps from (1, 1) to (n + 1, a) or (n, a + 1), whichever has fewer alternations, for as long as they fall. */
export function fitAlternation(texts: readonly string[]): Alternation {
  let grams = Grams.of(texts);
  let longer = grams.longer();
  const path = [grams.cutAt(1)];
  for (;;) {
    const here = path.at(-1)!;
    const [lengthened, widened] = [longer.cutAt(here.a), grams.cutAt(Math.min(PERCENT, here.a + 1))];
    const next = lengthened.alternations <= widened.alternations ? lengthened : widened;
    if (next.alternations >= here.alternations) return { path, frequent: grams.frequentAt(here.a) };
    path.push(next);
    if (next === lengthened) [grams, longer] = [longer, longer.longer()];
  }
}

/** The stretches of a text that the frequent n-grams cover: the template, by this method. */
export function markedBy({ path, frequent }: Alternation, text: string): Span[] {
  const { n } = path.at(-1)!;
  const offsets = [0];
  for (const character of text) offsets.push(offsets.at(-1)! + character.length);
  const spans: Span[] = [];
  for (let at = 0; at + n < offsets.length; at++) {
    const [start, end] = [offsets[at], offsets[at + n]];
    if (!frequent.has(text.slice(start, end))) continue;
    const last = spans.at(-1);
    if (last && start <= last.end) last.end = end;
    else spans.push({ start, end });
  }
  return spans;
}
