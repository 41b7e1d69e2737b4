import * as z from 'zod';
import { getOrSet } from '../../../support/collections.ts';

/** A weight for each clue: by what was looked at, then by what was seen there. */
export const weightsSchema = z.record(z.string(), z.record(z.string(), z.number()));
export type Weights = z.infer<typeof weightsSchema>;

/** The group of clues that are the learners' confidences. */
export const VOTE = 'vote';

type Table = Map<string, Map<string, number>>;

const tables = new WeakMap<Weights, Table>();

export function tableOf(weights: Weights): Table {
  return getOrSet(
    tables,
    weights,
    () => new Map(Object.entries(weights).map(([group, row]) => [group, new Map(Object.entries(row))])),
  );
}

/** Rounded to two decimals, without those too slight to matter. */
export function weightsOf(table: Table, weigh: (entry: number, seen: string) => number, slightest: number): Weights {
  const rowOf = (row: Map<string, number>) =>
    [...row]
      .map(([seen, entry]) => [seen, Math.round(weigh(entry, seen) * 100) / 100] as const)
      .filter(([, weight]) => Math.abs(weight) >= slightest);
  return Object.fromEntries([...table].map(([group, row]) => [group, Object.fromEntries(rowOf(row))]));
}
