/** Sequential covering, and the clock that it runs against. */
import { checkpoint } from '../../support/run.ts';
import type { Budget, Learned } from '../method.ts';

class OutOfTime extends Error {}

/** Reports progress, and throws if the run is cancelled or its time is up. Call it under `withinBudget`. */
export function spend(budget: Budget, stage: string, done: number, total: number): void {
  checkpoint(budget, stage, done, total);
  if (performance.now() > budget.deadline) throw new OutOfTime(stage);
}

/** Turns the passing of the deadline into an outcome. */
export async function withinBudget<Rules>(
  learn: () => Learned<Rules> | Promise<Learned<Rules>>,
): Promise<Learned<Rules>> {
  try {
    return await learn();
  } catch (error) {
    if (!(error instanceof OutOfTime)) throw error;
    return { kind: 'out-of-time', reason: `Time ran out at this stage: ${error.message}.` };
  }
}

export interface Grown<Rule, Item> {
  rule: Rule;
  covers(item: Item): boolean;
}

/**
 * Grows a rule for the first item that no rule covers yet, until none is left.
 * A seed is tried once: it is set aside if `grow` finds no rule, or one that covers nothing new.
 */
export function cover<Rule, Item>(
  items: readonly Item[],
  grow: (seed: Item, uncovered: readonly Item[]) => Grown<Rule, Item> | null,
  budget: Budget,
  stage: string,
): Rule[] {
  const rules: Rule[] = [];
  let uncovered = items;
  while (uncovered.length) {
    spend(budget, stage, items.length - uncovered.length, items.length);
    const grown = grow(uncovered[0], uncovered);
    const left = grown ? uncovered.filter((item) => !grown.covers(item)) : uncovered;
    if (grown && left.length < uncovered.length) {
      rules.push(grown.rule);
      uncovered = left;
    } else uncovered = uncovered.slice(1);
  }
  return rules;
}

/** The error to expect of a rule that was wrong in `wrong` of its `matches`. */
export function laplacianError(wrong: number, matches: number): number {
  return (wrong + 1) / (matches + 1);
}
