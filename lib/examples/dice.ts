import { seededRandom, shuffled } from '../support/random.ts';

/** Seeded choices, from which the examples make pages that are varied and always the same. */
export class Dice {
  private readonly random: () => number;

  constructor(seed: number) {
    this.random = seededRandom(seed);
  }

  /** Both ends included. */
  between(least: number, most: number): number {
    return least + Math.floor(this.random() * (most - least + 1));
  }

  chance(probability: number): boolean {
    return this.random() < probability;
  }

  pick<T>(items: readonly T[]): T {
    return items[this.between(0, items.length - 1)];
  }

  /** Different items, in random order. */
  several<T>(items: readonly T[], count: number): T[] {
    return shuffled(items, this.between(1, 2 ** 30)).slice(0, count);
  }

  /** Fills in a pattern: `{town}` from `facts`, `{this|that}` with one of its choices and `{3-9}` with a number. */
  phrase(pattern: string, facts: Record<string, string> = {}): string {
    return pattern.replace(/\{([^{}]*)\}/g, (_, slot: string) => {
      const range = /^(\d+)-(\d+)$/.exec(slot);
      if (range) return this.between(Number(range[1]), Number(range[2])).toLocaleString('en-US');
      return Object.hasOwn(facts, slot) ? facts[slot] : this.pick(slot.split('|'));
    });
  }

  personName(): string {
    return `${this.pick(GIVEN_NAMES)} ${this.pick(FAMILY_NAMES)}`;
  }
}

const GIVEN_NAMES =
  'Amara Ben Carys Dev Elin Farid Greta Hugo Imogen Jonas Keiko Luis Maeve Nikhil Oona Piotr Rosa Samir Tess Wren'.split(
    ' ',
  );
const FAMILY_NAMES =
  'Abara Brandt Castell Doyle Ekström Farrow Gill Hale Iyer Jansen Kowal Lindqvist Moreau Nakai Okafor Pryce Quill Rahman Sousa Thorne'.split(
    ' ',
  );
