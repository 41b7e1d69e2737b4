/** A list's rules. Labels mark values only, so an item may start anywhere in the gap before its first value. */
import { maxBy, median } from '../../support/collections.ts';
import { cover } from '../learning/covering.ts';
import type { RangeRecord } from '../learning/labelled-rows.ts';
import type { Range } from '../learning/token-row.ts';
import type { Budget } from '../method.ts';
import { partitionPoint } from '../sorted.ts';
import { beyond, learnCut, nearest, type Case, type Scope } from './learn-cut.ts';
import { bestRules, type Candidate, type Verdict } from './refine.ts';
import { STAY, type Disjunction, type ListRules, type Rule } from './rules.ts';
import { itemStarts } from './run-rule.ts';

/** From an item's first value to its last. */
export interface LabelledItem extends Range {
  records: RangeRecord[];
}

export interface LabelledList extends Scope {
  items: LabelledItem[];
  complete: boolean;
}

interface Gap extends Range {
  list: LabelledList;
  isCovered: boolean;
}

const MOST_CUTS = 40;
const MOST_DISJUNCTS = 6;
/** Lists are judged on their first items, so that a long one costs no more than this. */
const MOST_ITEMS = 120;
const SHORTEST_REACH = 12;
/** A match above or below the list is a small fault, since the list's own rules can shut it out. */
const OUTSIDE_COST = 0.2;
const ITEM_TAGS = /^(?:<(?:li|tr|dt|p|div|article|section|table|h\d|hr|br)>|Newline)$/;

export function learnList(lists: LabelledList[], others: Scope[], budget: Budget): Omit<ListRules, 'item'> {
  const iterate = learnIteration(lists, budget);
  const matched = lists.map((list) => ({ ...list, starts: itemStarts(iterate, list.row, list.scope) }));

  const startCases = matched.flatMap(({ row, scope, items, starts }): Case[] => {
    const above = items.length ? starts.filter((start) => start <= items[0].from) : [];
    if (!above.length) return [];
    return [{ row, scope, zone: { from: above.length > 1 ? above.at(-2)! + 1 : scope.from, to: above.at(-1)! } }];
  });
  const start = learnBound(startCases, 'to', others, budget);

  const endCases = beyond(start, matched).flatMap(({ row, scope, items, starts, complete }): Case[] => {
    const last = items.at(-1);
    if (!last || !complete) return [];
    return [{ row, scope, zone: { from: last.to, to: starts.find((cut) => cut >= last.to) ?? scope.to } }];
  });
  return { start, end: learnBound(endCases, 'from', beyond(start, others), budget), iterate };
}

/** A list that has no look-alikes on one side needs no landmark there. */
function learnBound(cases: Case[], anchor: 'from' | 'to', others: Scope[], budget: Budget): Disjunction {
  const side = anchor === 'to' ? 'from' : 'to';
  const open = { backward: side === 'to', rules: [STAY] };
  if (cases.every(({ scope, zone }) => zone?.[side] === scope[side])) return open;
  const found = learnCut({ cases, others, anchor, budget });
  return found.rules.length ? found : open;
}

function learnIteration(whole: LabelledList[], budget: Budget): Rule[] {
  const lists = whole.map(shortened);
  const between = lists.flatMap(({ items }) => items.slice(1).map((item, index) => item.from - items[index].to));
  const reach = between.length ? Math.max(SHORTEST_REACH, 2 * median(between)) : MOST_CUTS;
  const gaps = lists.map((list) =>
    list.items.map(({ from: to }, index): Gap => {
      const from = index ? list.items[index - 1].to : Math.max(list.scope.from, to - reach);
      return { from, to, list, isCovered: false };
    }),
  );
  const rules: Rule[] = [];
  let attempts = 0;
  const grow = (seed: Gap) => {
    if (attempts++ >= MOST_DISJUNCTS) return null;
    const cuts = nearest(seed, 'to', MOST_CUTS).reverse();
    const judge = (rule: Rule) => judgeIteration(rule, lists, gaps);
    const finalists = bestRules({ ...seed.list, cuts, backward: false, chains: false, judge, budget });
    const rule = maxBy(finalists, (candidate) => -awkwardness(candidate, seed))?.rule;
    if (!rule) return null;
    rules.push(rule);
    for (const gap of gaps.flat())
      gap.isCovered ||= itemStarts([rule], gap.list.row, { ...gap, to: gap.to + 1 }).length > 0;
    return { rule, covers: (gap: Gap) => gap.isCovered };
  };
  // A gap between two items is a better seed than the top of a list.
  cover(
    [...gaps.flatMap((some) => some.slice(1)), ...gaps.flatMap((some) => some.slice(0, 1))],
    grow,
    budget,
    'Learning the list',
  );
  return rules;
}

function shortened(list: LabelledList): LabelledList {
  if (list.complete && list.items.length <= MOST_ITEMS) return list;
  const items = list.items.slice(0, MOST_ITEMS);
  return { ...list, items, scope: { from: list.scope.from, to: items.at(-1)?.to ?? list.scope.from } };
}

/** Each gap should have one match, and nothing else any. */
function judgeIteration(rule: Rule, lists: LabelledList[], gapsOfLists: Gap[][]): Verdict {
  let [gain, promise] = [0, 0];
  lists.forEach(({ row, scope, items }, index) => {
    const gaps = gapsOfLists[index];
    const hit = new Set<Gap>();
    let [inside, outside] = [0, 0];
    for (const cut of itemStarts([rule], row, scope)) {
      const gap = gaps[partitionPoint(gaps, ({ to }) => to < cut)];
      if (gap && gap.from <= cut && !gap.isCovered && !hit.has(gap)) hit.add(gap);
      else if (!items.length || cut <= items[0].from || cut >= items.at(-1)!.to) outside++;
      else inside++;
    }
    promise += hit.size;
    gain += hit.size - inside - (outside ? OUTSIDE_COST : 0);
  });
  return { gain, promise };
}

/** An item is best cut at a tag that starts a block, and early, so that it keeps the landmarks of its first field. */
function awkwardness({ rule, cut, cost }: Candidate, { from, to, list }: Gap): number {
  const startsBlock = rule.after.length > 0 && ITEM_TAGS.test(list.row.tokens[cut].markup ?? '');
  return cost + (startsBlock ? 0 : 1.5) + rule.before.length / 2 + (cut - from) / (to - from + 1) / 2;
}
