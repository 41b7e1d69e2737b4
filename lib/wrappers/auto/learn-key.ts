/** Learns the rules that find every value of one field on a list page, for those values to mark the records. */
import type { PageNode } from '../../page/node.ts';
import type { Page } from '../../page/page.ts';
import { maxBy, sumBy, unique } from '../../support/collections.ts';
import { own, valuesOf } from '../field-values.ts';
import type { Example } from '../method.ts';
import { judge, knowledgeOf, type Judged } from './judge.ts';
import { viewOf } from './page-view.ts';
import { Pool } from './pool.ts';
import { remembered } from './remembered.ts';
import type { NodeRule } from './rules.ts';
import { pageScope } from './scopes.ts';
import { search, type Found } from './search.ts';
import { seedsOf } from './seeds.ts';
import { nodeAtStart, type Site, type Trial } from './task.ts';

const MOST_RULES = 5;
const FEW_RECORDS = 3;
const LIKELIEST = 150;
/** The labels weigh this much against all the other pages together. */
const LABEL_WEIGHT = 2;
/** A field that one rule finds throughout is a surer mark than one that takes several. */
const LATER_RULE_SHARE = 0.25;

export interface Key {
  field: string;
  rules: NodeRule[];
  score: number;
}

export function learnKey(field: string, examples: Example[], others: Page[], site: Site): Key {
  const trials = keyTrials(field, examples, others);
  return remembered(`key ${field}`, trials, site, () => ({ field, ...cover(trials, site) }));
}

function keyTrials(field: string, examples: Example[], others: Page[]): Trial[] {
  const labelled = examples.flatMap(({ page, records, complete, rejected }): Trial[] => {
    const whole = { ...pageScope(viewOf(page.tree)), page, field, rejected: own(rejected, field) };
    const wanted = records.flatMap((record) => valuesOf(record, field).slice(0, 1));
    const gappy = !complete || records.some((record) => !own(record, field));
    if (complete) return [{ ...whole, wanted, gappy }];
    if (!wanted.length) return [whole];
    const last = Math.max(...wanted.map((value) => nodeAtStart(whole.view, value).id));
    return [
      { ...whole, to: last, wanted, gappy },
      { ...whole, from: last + 1 },
    ];
  });
  return [...labelled, ...others.map((page) => ({ ...pageScope(viewOf(page.tree)), page, field }))];
}

/** Sequential covering: each rule is seeded by a labelled value that the rules so far have missed. */
function cover(trials: Trial[], site: Site): Omit<Key, 'field'> {
  const knowledge = knowledgeOf(trials, site);
  const taken = new Set<PageNode>();
  const isTaken = (node: PageNode) => node.closest((ancestor) => taken.has(ancestor)) !== null;
  let left = trials.flatMap((trial) =>
    (trial.wanted ?? []).map((value) => ({ trial, value, node: nodeAtStart(trial.view, value) })),
  );
  const rules: NodeRule[] = [];
  let score = 0;
  for (let round = 0; round < MOST_RULES && left.length; round++) {
    // The first record of a list is often marked up unlike the rest.
    const sown = unique([left[left.length >> 1], left[0]]).slice(0, round ? 1 : 2);
    const seeds = sown.flatMap(({ trial, value }) => seedsOf(trial, value, 1));
    const best = bestRule(
      seeds.map((seed) => judge(new Pool(seed, trials, LIKELIEST, site), 'records', knowledge)),
      trials,
      taken,
    );
    const nodes = best?.matched.map((member) => best.judged.pool.nodes[member]) ?? [];
    if (best && best.score > 0 && nodes.filter(isTaken).length <= nodes.length / 2) {
      rules.push(best.rule);
      score += best.score * (round ? LATER_RULE_SHARE : 1);
      for (const node of nodes) taken.add(node);
    }
    left = left.filter((item) => !isTaken(item.node) && !sown.includes(item));
  }
  return { rules, score };
}

function bestRule(options: Judged[], trials: Trial[], taken: Set<PageNode>): Found | undefined {
  const labelledValues = sumBy(trials, ({ wanted = [] }) => wanted.length);
  const unlabelled = trials.filter(({ wanted }) => !wanted).length;
  const weights = trials.map(({ wanted }) => (wanted ? LABEL_WEIGHT : 1 / unlabelled));
  // One measure for all seeds, so that the seed which finds more of the records scores more.
  const likely = ({ pool, gains }: Judged, trial: number) =>
    sumBy(pool.membersOf(trial), (member) => (gains[member] > 0 ? gains[member] : 0));
  const expected = trials.map(({ wanted }, trial) =>
    wanted ? labelledValues : Math.max(FEW_RECORDS, ...options.map((judged) => likely(judged, trial))),
  );
  const found = options.flatMap(
    (judged) => search(judged, { weights, expected, taken: (member) => taken.has(judged.pool.nodes[member]) }) ?? [],
  );
  return maxBy(found, ({ score, judged }) => score + judged.pool.seed.prior);
}
