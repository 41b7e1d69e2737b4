/** Learns what marks a record on a list page: the nodes of a field that every record has, and the way up from them. */
import { commonAncestor, type PageNode } from '../../page/node.ts';
import type { Page } from '../../page/page.ts';
import { getOrSet, maxBy, meanBy, mostCommon, sumBy, unique } from '../../support/collections.ts';
import { own, valuesOf } from '../field-values.ts';
import type { Example, FieldValues } from '../method.ts';
import { partitionPoint } from '../sorted.ts';
import { keysOf, recordNodes } from './extract.ts';
import { judge, type Judged } from './judge.ts';
import { knowledgeOf } from './learn-field.ts';
import { viewOf, type PageView } from './page-view.ts';
import { Pool } from './pool.ts';
import type { NodeRule, RecordRule } from './rules.ts';
import { pageScope } from './scopes.ts';
import { search, type Found } from './search.ts';
import { seedsOf } from './seeds.ts';
import { nodeAtStart, type Site, type Trial } from './task.ts';

const MOST_KEY_FIELDS = 3;
const MOST_RULES = 5;
const FEW_RECORDS = 3;
const LIKELIEST = 150;
/** Fields are found more surely after the mark of their record than before it. */
const LEADING_BONUS = 0.3;
/** Fewer repeats than this are slips in the labels. */
const SHARED_SHARE = 0.1;
/** A field that one rule finds throughout is a surer mark than one that takes several. */
const LATER_RULE_SHARE = 0.25;
/** A second field may mark records too if it finds this share of the first's, and at most this many more. */
const SECOND_KEY = { shared: 0.7, extra: 0.5 };

interface Key {
  field: string;
  rules: NodeRule[];
  score: number;
}

/** The share of a field's values that are the very same as another record's, as a heading is for the items under it. */
export function repeatShare(field: string, examples: Example[]): number {
  const starts = examples.map(({ records }) => records.flatMap((record) => valuesOf(record, field)[0]?.start ?? []));
  return sumBy(starts, (page) => page.length - new Set(page).size) / (starts.flat().length || 1);
}

/** The fields that belong to one record each; all of them if none does. */
export function ownFieldsOf(fields: string[], examples: Example[]): string[] {
  const found = fields.filter((field) => repeatShare(field, examples) < SHARED_SHARE);
  return found.length ? found : fields;
}

export function learnRecords(fields: string[], examples: Example[], others: Page[], site: Site): RecordRule[] {
  const ownFields = ownFieldsOf(fields, examples);
  const keys = keyFields(ownFields, examples)
    .map((field) => learnKey(field, examples, others, site))
    .filter(({ rules }) => rules.length);
  const first = maxBy(keys, ({ field, score }) => score + LEADING_BONUS * leadOf(field, ownFields, examples));
  if (!first) return [];
  const views = [...examples.map(({ page }) => page), ...others].map(({ tree }) => viewOf(tree));
  const lifted = (key: Key) => key.rules.map((rule) => ({ ...rule, ...liftOf(rule, key, ownFields, examples, views) }));
  const rules = lifted(first);
  // Where records have elements of their own, one that lacks the first field is still found by another.
  for (const key of rules.every(({ whole }) => whole) ? keys.filter((other) => other !== first) : []) {
    const added = lifted(key);
    const [ours, theirs] = [rules, added].map((set) => views.flatMap((view) => recordNodes(set, view)));
    const known = new Set(ours);
    const extra = theirs.filter((node) => !known.has(node));
    const parents = new Set(ours.map(({ parent }) => parent));
    const fits = extra.every(({ parent }) => parents.has(parent)) && extra.length <= SECOND_KEY.extra * ours.length;
    const overlapping = theirs.length - extra.length >= SECOND_KEY.shared * Math.min(ours.length, theirs.length);
    if (extra.length && fits && overlapping && added.every(({ whole }) => whole)) rules.push(...added);
  }
  return rules.map(({ whole, ...rule }) => rule);
}

/** From 0 to 1: the share of the other fields that a field comes before. */
function leadOf(field: string, fields: string[], examples: Example[]): number {
  const startOf = (record: FieldValues, name: string) => valuesOf(record, name)[0]?.start ?? Infinity;
  const records = examples.flatMap((example) => example.records);
  return meanBy(records, (record) =>
    meanBy(fields, (other) => Number(startOf(record, field) <= startOf(record, other))),
  );
}

/** The fields that most labelled records have one value of; of those, the ones that vary and come early. */
function keyFields(fields: string[], examples: Example[]): string[] {
  const records = examples.flatMap((example) => example.records);
  const rated = fields.map((field) => {
    const values = records.map((record) => valuesOf(record, field));
    const variety = unique(values.map(([first]) => first?.text)).length / records.length;
    const presence = meanBy(values, ({ length }) => (length > 1 ? 1 / 2 : length));
    return { field, presence, merit: presence * (1 + variety / 2 + leadOf(field, fields, examples) / 2) };
  });
  return rated
    .filter(({ presence }) => presence > 0)
    .sort((a, b) => b.merit - a.merit || (a.field < b.field ? -1 : 1))
    .slice(0, MOST_KEY_FIELDS)
    .map(({ field }) => field);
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
function learnKey(field: string, examples: Example[], others: Page[], site: Site): Key {
  const trials = keyTrials(field, examples, others);
  const knowledge = knowledgeOf(trials, site);
  const labelledCount = sumBy(trials, ({ wanted = [] }) => wanted.length);
  const unlabelled = trials.filter(({ wanted }) => !wanted).length;
  const weights = trials.map(({ wanted }) => (wanted ? 2 : 1 / unlabelled));
  const taken = new Set<PageNode>();
  const isTaken = (node: PageNode) => node.closest((ancestor) => taken.has(ancestor)) !== null;
  const open = trials.flatMap((trial) =>
    (trial.wanted ?? []).map((value) => ({ trial, value, node: nodeAtStart(trial.view, value) })),
  );
  const key: Key = { field, rules: [], score: 0 };
  for (let round = 0, left = open; round < MOST_RULES && left.length; round++) {
    // The first record of a list is often marked up unlike the rest.
    const sown = unique([left[left.length >> 1], left[0]]).slice(0, round ? 1 : 2);
    const seeds = sown.flatMap(({ trial, value }) => seedsOf(trial, value, 1));
    const options = seeds.map((seed) => judge(new Pool(seed, trials, LIKELIEST), 'records', knowledge));
    // One measure for all seeds, so that the seed which finds more of the records scores more.
    const likely = ({ pool, gains }: Judged, trial: number) =>
      sumBy(pool.membersOf(trial), (member) => (gains[member] > 0 ? gains[member] : 0));
    const expected = trials.map(({ wanted }, trial) =>
      wanted ? labelledCount : Math.max(FEW_RECORDS, ...options.map((judged) => likely(judged, trial))),
    );
    const found = options.flatMap((judged): Found[] => {
      const best = search(judged, { weights, expected, taken: (member) => taken.has(judged.pool.nodes[member]) });
      return best ? [{ ...best, score: best.score + judged.pool.seed.prior }] : [];
    });
    const best = maxBy(found, ({ score }) => score);
    const nodes = best?.matched.map((member) => best.judged.pool.nodes[member]) ?? [];
    const repeats = nodes.filter(isTaken).length > nodes.length / 2;
    if (best && !repeats && best.score - best.judged.pool.seed.prior > 0) {
      key.rules.push(best.rule);
      key.score += round ? best.score * LATER_RULE_SHARE : best.score;
      for (const node of nodes) taken.add(node);
    }
    left = left.filter((item) => !isTaken(item.node) && !sown.includes(item));
  }
  const records = sumBy(examples, (example) => example.records.length);
  // Rules that mark some records twice look good one by one.
  const marked = examples
    .filter(({ complete }) => complete)
    .map(({ page, records }) => {
      const found = recordNodes(
        key.rules.map((rule) => ({ ...rule, up: 0 })),
        viewOf(page.tree),
      ).length;
      return (Math.min(found, records.length) + 1) / (Math.max(found, records.length) + 1);
    });
  return {
    ...key,
    score: ((key.score * labelledCount) / records) * (marked.length ? meanBy(marked, (share) => share) : 1),
  };
}

/** How far up from a key its record's node lies, and whether that node holds the whole record. */
function liftOf(
  rule: NodeRule,
  key: Key,
  fields: string[],
  examples: Example[],
  views: PageView[],
): { up: number; whole: boolean } {
  const allKeys = new Map<Example, PageNode[]>();
  let [needed, free] = [0, Infinity];
  for (const example of examples) {
    const view = viewOf(example.page.tree);
    const mine = new Set(keysOf(rule, view));
    const keys = getOrSet(allKeys, example, () =>
      unique(key.rules.flatMap((other) => keysOf(other, view))).sort((a, b) => a.id - b.id),
    );
    const holdersOf = (record: FieldValues, names: string[]) =>
      names.flatMap((name) => valuesOf(record, name)).map((value) => nodeAtStart(view, value));
    for (const record of example.records) {
      const node = holdersOf(record, [key.field])[0]?.closest((ancestor) => mine.has(ancestor));
      if (!node) continue;
      const levelsTo = (other: PageNode) => node.depth - commonAncestor(node, other).depth;
      needed = Math.max(needed, ...holdersOf(record, fields).map(levelsTo));
      const index = partitionPoint(keys, ({ id }) => id < node.id);
      const ownKeys = holdersOf(record, [key.field]);
      const next = keys
        .slice(index + 1, index + 1 + ownKeys.length)
        .find((other) => !ownKeys.some((held) => other.contains(held)));
      free = Math.min(free, ...[keys[index - 1], next].flatMap((other) => (other ? levelsTo(other) - 1 : [])));
    }
  }
  if (free === Infinity) free = listLevel(views.map((view) => keysOf(rule, view))) - 1;
  return { up: Math.max(0, Math.min(needed, free)), whole: needed <= free };
}

/** How many levels above an item its list usually is. Each page has its own items. */
export function listLevel(pages: PageNode[][]): number {
  const levels = pages.flatMap((items) =>
    items.slice(1).map((item, index) => item.depth - commonAncestor(item, items[index]).depth),
  );
  return mostCommon(levels) ?? Infinity;
}
