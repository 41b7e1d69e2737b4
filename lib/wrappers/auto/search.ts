/** A beam search for the conjunction of conditions that gains most. */
import { increment, sumBy } from '../../support/collections.ts';
import { conditionKey } from './conditions.ts';
import { exclusionsOf } from './exclusions.ts';
import type { Judged } from './judge.ts';
import type { Column } from './pool.ts';
import { tellingOf } from './propose-conditions.ts';
import type { Condition, NodeRule } from './rules.ts';
import type { Trial } from './task.ts';

export interface Found {
  rule: NodeRule;
  score: number;
  judged: Judged;
  /** The candidates that it matches. */
  matched: number[];
}

export interface SearchOptions {
  /** By trial; 0 leaves a trial out. */
  weights: number[];
  /** By trial, how many values it is expected to have. */
  expected: number[];
  /** Candidates that earlier rules have taken, which neither gain nor lose. */
  taken?: (candidate: number) => boolean;
  /** Keys of conditions not to use. */
  banned?: Set<string>;
}

interface State {
  columns: Column[];
  members: number[];
  score: number;
  /** What it could score once its wrong matches are gone, less for having many of them. */
  promise: number;
  clean: boolean;
}

const BEAM = 4;
const MOST_ADDED = 5;
const CONDITION_COST = 0.004;
const AMBIGUITY_COST = 0.15;
const REPEAT_COST = 0.5;

export function search(judged: Judged, options: SearchOptions): Found | undefined {
  const { pool, gains, reading, mode } = judged;
  const allowed = ({ condition }: Column) => !options.banned?.has(conditionKey(condition));
  const live = [...pool.nodes.keys()].filter(
    (index) => options.weights[pool.trialOf[index]] && !Number.isNaN(gains[index]) && !options.taken?.(index),
  );
  if (!live.some((index) => gains[index] > 0)) return undefined;
  const columns = [...pool.columns, ...exclusionsOf(judged)].filter(allowed);
  const stateOf = (chosen: Column[], members: number[]) => rate(chosen, members, judged, options);
  let beam = pool.bases
    .filter((base) => base.every(allowed))
    .map((base) =>
      stateOf(
        base,
        live.filter((index) => base.every(({ holds }) => holds[index])),
      ),
    );
  let best = beam.toSorted((a, b) => b.score - a.score)[0];
  for (let added = 0; added < MOST_ADDED && beam.length; added++) {
    const next = new Map<string, State>();
    for (const state of beam.filter(({ clean }) => !clean)) {
      for (const column of columns) {
        const members = state.members.filter((index) => column.holds[index]);
        if (!members.length || members.length === state.members.length) continue;
        const child = stateOf([...state.columns, column], members);
        if (child.score > best.score) best = child;
        const key = `${members.length} ${sumBy(members, (index) => index)}`;
        if (child.promise > (next.get(key)?.promise ?? 0)) next.set(key, child);
      }
    }
    beam = [...next.values()].sort((a, b) => b.promise - a.promise).slice(0, BEAM);
  }
  if (!best) return undefined;
  const rule = {
    where: best.columns.map(({ condition }) => condition),
    ...reading,
    ...(mode === 'all' && { all: true as const }),
  };
  return { rule, score: best.score, judged, matched: best.members };
}

function costOf(condition: Condition): number {
  if (condition.fact === 'tag' && !condition.up) return 0;
  return (CONDITION_COST / Math.min(2, tellingOf(condition))) * (condition.not ? 2 : 1);
}

function rate(
  columns: Column[],
  members: number[],
  { pool, gains, mode, texts }: Judged,
  options: SearchOptions,
): State {
  const cost = sumBy(columns, ({ condition }) => costOf(condition));
  const state = { columns, members, score: -cost, promise: -cost, clean: true };
  const seen = new Map<string, number>();
  for (let from = 0, to = 0; from < members.length; from = to) {
    const trial = pool.trialOf[members[from]];
    let good = 0;
    let bad = 0;
    let top = 0;
    seen.clear();
    for (; to < members.length && pool.trialOf[members[to]] === trial; to++) {
      const member = members[to];
      const repeated =
        mode !== 'one' &&
        gains[member] > 0 &&
        (mode === 'all'
          ? isRepeat(texts[member], seen, pool.trials[trial])
          : to > from &&
            texts[member] === texts[members[to - 1]] &&
            pool.nodes[members[to - 1]].contains(pool.nodes[member]));
      const gain = repeated ? -REPEAT_COST : gains[member];
      if (gain > top) top = gain;
      if (gain > 0) good += gain;
      else bad -= gain;
    }
    const [count, weight] = [to - from, options.weights[trial]];
    if (mode === 'one') {
      const share = pool.trials[trial].wanted?.length || 1;
      const ambiguity = pool.trials[trial].backwards ? 0 : AMBIGUITY_COST * (1 - 1 / count);
      const gain = gains[members[from]];
      state.score += weight * ((gain > 0 ? gain / share : gain) - ambiguity);
      state.promise += (weight * top) / share / Math.sqrt(count);
      state.clean &&= count === 1 && !bad;
    } else {
      const expected = options.expected[trial];
      const share = mode === 'all' && !pool.trials[trial].wanted ? Math.max(expected, count) : expected;
      state.score += (weight * (good - bad)) / share;
      if (good) state.promise += ((weight * good) / expected) * Math.sqrt(good / (good + bad));
      state.clean &&= !bad;
    }
  }
  return state;
}

function isRepeat(text: string, seen: Map<string, number>, { wanted = [] }: Trial): boolean {
  increment(seen, text);
  return seen.get(text)! > 1 && seen.get(text)! > wanted.filter((value) => value.text === text).length;
}
