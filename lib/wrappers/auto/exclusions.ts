/** Negated conditions: what the wrong candidates that most resemble the seed have, and no right one has. */
import { getOrSet } from '../../support/collections.ts';
import { conditionKey, testOf } from './conditions.ts';
import type { Judged } from './judge.ts';
import type { Column } from './pool.ts';
import { conditionsOf } from './propose-conditions.ts';
import type { Condition } from './rules.ts';
import { TEMPLATE_SHARE } from './task.ts';

const RIVALS = 4;
const RIVAL_SIMILARITY = { records: 0.6, one: 0.7, all: 0.7 };
const POSITION_LEVELS = 3;

const known = new WeakMap<Judged, Column[]>();

export function exclusionsOf(judged: Judged): Column[] {
  return getOrSet(known, judged, () => findExclusions(judged));
}

function findExclusions(judged: Judged): Column[] {
  const { pool, gains, similarity, mode } = judged;
  const trialOf = (index: number) => pool.trials[pool.trialOf[index]];
  const isSure = (index: number) => mode === 'records' || trialOf(index).wanted || trialOf(index).rejected?.length;
  const indices = [...pool.nodes.keys()];
  const right = indices.filter((index) => gains[index] > 0 && trialOf(index).wanted);
  const sparesRight = (condition: Condition) => {
    const test = testOf(condition);
    return !right.some((index) => test(pool.nodes[index], trialOf(index).view));
  };
  const seen = new Set(pool.columns.map(({ condition }) => conditionKey(condition)));
  const columns: Column[] = [];
  let rivals = indices
    .filter((index) => gains[index] < 0 && similarity[index] > RIVAL_SIMILARITY[mode] && isSure(index))
    .sort((a, b) => similarity[b] - similarity[a]);
  for (let round = 0; round < RIVALS && rivals.length; round++) {
    const [node, { view }] = [pool.nodes[rivals[0]], trialOf(rivals[0])];
    const unseen = conditionsOf(node, view, view.opening(node)).filter(
      (condition) => !seen.has(conditionKey(condition)),
    );
    for (const condition of unseen) seen.add(conditionKey(condition));
    const fresh = unseen
      .filter((condition) => isMark(condition) && sparesRight(condition))
      .map((condition) => pool.columnOf({ ...condition, not: true }))
      .filter((column) => recurs(column, judged));
    columns.push(...fresh);
    rivals = rivals.slice(1).filter((index) => fresh.every(({ holds }) => holds[index]));
  }
  return columns;
}

/** Whether a condition could mark a kind of node, such as an advert or a header row, and not one place. */
function isMark({ fact, is, up }: Condition): boolean {
  if (fact === 'nth' || fact === 'nthLast') return is === '1' && Number(up ?? 0) <= POSITION_LEVELS;
  return !['depth', 'label', 'labelEnd', 'nextText', 'column'].includes(fact);
}

/** A text or an id that does not recur is data, and a rule that names it has learnt nothing. */
function recurs({ condition: { fact, is }, holds }: Column, { pool, site }: Judged): boolean {
  if (!['opening', 'heading', '@id'].includes(fact) || site.commonness(is) > TEMPLATE_SHARE) return true;
  const excluded = [...holds.keys()].filter((index) => !holds[index]);
  if (site.views.length === 1) return excluded.length > 1;
  const pages = new Set(excluded.map((index) => pool.trials[pool.trialOf[index]].view));
  return pages.size > Math.max(1, site.views.length * TEMPLATE_SHARE);
}
