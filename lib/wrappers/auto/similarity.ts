/** How much each candidate's surroundings resemble those of the labelled nodes. */
import { maxBy, meanBy, sumBy } from '../../support/collections.ts';
import type { Column, Pool } from './pool.ts';
import { tellingOf } from './propose-conditions.ts';
import type { Mode } from './task.ts';

/** What a condition is worth even if every candidate meets it. */
const LEAST_SELECTIVITY = 0.15;

/**
 * From 0 to 1 by candidate: the weighted share of the seed's conditions that it meets. A condition weighs more if the
 * labelled nodes share it, if it recurs on other pages, as the template does, and if few other nodes meet it.
 * `marked` has, for each labelled value, the candidates that hold it.
 */
export function similarities(pool: Pool, marked: number[][], mode: Mode): Float32Array {
  const weights = pool.columns.map((column) => {
    const shared = marked.length ? meanBy(marked, (group) => Number(group.some((index) => column.holds[index]))) : 1;
    const { recurrence, selectivity } = evidenceOf(column, pool);
    const telling = tellingOf(column.condition) * selectivity;
    // Records and headings are many to a page, so no single difference should count for much.
    return (
      (mode === 'records' || pool.seed.trial.backwards ? Math.sqrt(telling) : telling) *
      shared ** (mode === 'one' ? 1 : 3) *
      recurrence
    );
  });
  const first = weightedShares(pool, weights);
  if (mode !== 'one' || pool.seed.trial.backwards) return first;
  // What the best match on each page has in common with the seed is what matters about it.
  const tops = pool.trials.flatMap((_, trial) => maxBy(pool.membersOf(trial), (index) => first[index]) ?? []);
  const kept = pool.columns.map(({ holds }) => meanBy(tops, (index) => holds[index]));
  return weightedShares(
    pool,
    weights.map((weight, column) => weight * Math.sqrt(kept[column])),
  );
}

function evidenceOf(
  { holds }: Column,
  { trials, starts, seed, isWhole }: Pool,
): { recurrence: number; selectivity: number } {
  let [others, recurs, holders, rivals] = [0, 0, 0, 0];
  trials.forEach((trial, index) => {
    let count = 0;
    for (let candidate = starts[index]; candidate < starts[index + 1]; candidate++) count += holds[candidate];
    if (count && isWhole[index]) [holders, rivals] = [holders + count, rivals + starts[index + 1] - starts[index]];
    if (trial === seed.trial || starts[index] === starts[index + 1]) return;
    others++;
    recurs += Math.sign(count);
  });
  const selectivity = holders ? Math.min(1, Math.log2(rivals / holders) / 4) : 0;
  return {
    recurrence: others ? Math.sqrt(recurs / others) : 1,
    selectivity: LEAST_SELECTIVITY + (1 - LEAST_SELECTIVITY) * selectivity,
  };
}

function weightedShares({ nodes, columns }: Pool, weights: number[]): Float32Array {
  const shares = new Float32Array(nodes.length);
  const total = sumBy(weights, (weight) => weight) || 1;
  columns.forEach(({ holds }, column) => {
    const share = weights[column] / total;
    if (share) for (let index = 0; index < shares.length; index++) shares[index] += holds[index] * share;
  });
  return shares;
}
