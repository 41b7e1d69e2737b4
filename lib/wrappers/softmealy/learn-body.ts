/** The guards that part a page's head and tail from its body. */
import { maxBy } from '../../support/collections.ts';
import { cover } from '../learning/covering.ts';
import type { Range, TokenRow } from '../learning/token-row.ts';
import type { Budget } from '../method.ts';
import { firstHolding } from './extract.ts';
import type { Path } from './paths.ts';
import type { Context, Guard } from './rules.ts';

/** A guard is sought from `origin` on, and must first hold within the range. */
interface Target extends Range {
  row: TokenRow;
  origin: number;
}

/** How far from the records the body's edge may lie, in tokens. */
const REACH = 40;
const LONGEST_CONTEXT = 4;
const MOST_CONTEXTS = 3;
/** What each token of a context costs, in tokens of distance from the records. */
const LENGTH_COST = 1.5;

export function learnBodyStart(paths: Path[], budget: Budget): Guard | undefined {
  const targets = paths.flatMap(({ row, visits: [first] }) =>
    first ? [{ row, origin: 0, from: Math.max(0, first.from - REACH), to: first.from }] : [],
  );
  return learnEdge(targets, 'left', budget);
}

export function learnBodyEnd(paths: Path[], start: Guard | undefined, budget: Budget): Guard | undefined {
  const targets = paths.flatMap(({ row, visits, complete }) => {
    const last = visits.at(-1);
    const origin = (start && firstHolding(start, row, row.whole)) ?? 0;
    return last && complete ? [{ row, origin, from: last.to, to: Math.min(row.whole.to, last.to + REACH) }] : [];
  });
  return learnEdge(targets, 'right', budget);
}

function learnEdge(targets: Target[], outside: 'left' | 'right', budget: Budget): Guard | undefined {
  const firstIn = (context: Context, { row, origin, to }: Target) => firstHolding([context], row, { from: origin, to });
  const grow = (seed: Target, uncovered: readonly Target[]) => {
    const safe = candidates(seed, outside).filter(({ context }) =>
      targets.every((target) => (firstIn(context, target) ?? Infinity) >= target.from),
    );
    const covers = (context: Context) => (target: Target) => firstIn(context, target) !== undefined;
    const best = maxBy(safe, ({ context, cost }) => uncovered.filter(covers(context)).length - cost / (cost + 1));
    return best ? { rule: best.context, covers: covers(best.context) } : null;
  };
  const guard = cover(targets, grow, budget, 'Finding the body');
  const isFound = targets.every(({ row, origin, to }) => firstHolding(guard, row, { from: origin, to }) !== undefined);
  return targets.length && isFound && guard.length <= MOST_CONTEXTS ? guard : undefined;
}

/** Runs of the seed's tokens, near the records and short. Figures stand for any number. */
function candidates({ row, from, to }: Target, outside: 'left' | 'right'): { context: Context; cost: number }[] {
  const found = [];
  for (let at = from; at <= to; at++) {
    for (let length = 1; length <= LONGEST_CONTEXT; length++) {
      const tokens =
        outside === 'left' ? row.tokens.slice(Math.max(0, at - length), at) : row.tokens.slice(at, at + length);
      if (tokens.length < length) break;
      const names = tokens.map(({ classes }) => (classes.includes('Number') ? 'Number' : classes[0]));
      const words = tokens.filter(({ markup }) => !markup).length;
      const cost = (outside === 'left' ? to - at : at - from) + LENGTH_COST * (length + words);
      found.push({ context: { left: [], right: [], [outside]: names }, cost });
    }
  }
  return found;
}
