/** Safe to import in the browser. */
import { sumBy } from '../support/collections.ts';
import type { Counts, Score } from './comparison.ts';

export function addCounts(all: readonly Counts[]): Counts {
  return {
    right: sumBy(all, ({ right }) => right),
    given: sumBy(all, ({ given }) => given),
    labelled: sumBy(all, ({ labelled }) => labelled),
  };
}

/** Undefined if no value was given. */
export const precisionOf = ({ right, given }: Counts): number | undefined => (given ? right / given : undefined);

/** Undefined if no value was labelled. */
export const recallOf = ({ right, labelled }: Counts): number | undefined => (labelled ? right / labelled : undefined);

/** Giving nothing where nothing is labelled is right. */
export const f1Of = ({ right, given, labelled }: Counts): number =>
  given + labelled ? (2 * right) / (given + labelled) : 1;

export const exactPages = ({ pages }: Pick<Score, 'pages'>): number => pages.filter(({ exact }) => exact).length;

/** The mean of those that are known. */
export function meanOfKnown(numbers: readonly (number | undefined)[]): number | undefined {
  const known = numbers.filter((number) => number !== undefined);
  return known.length ? sumBy(known, (number) => number) / known.length : undefined;
}
