/** Learns what marks a record on a list page: the nodes of a field that every record has, and the way up from them. */
import { commonAncestor, type PageNode } from '../../page/node.ts';
import type { Page } from '../../page/page.ts';
import { getOrSet, maxBy, meanBy, mostCommon, sumBy, unique } from '../../support/collections.ts';
import { valuesOf } from '../field-values.ts';
import type { Example, FieldValues } from '../method.ts';
import { partitionPoint } from '../sorted.ts';
import { keysOf, recordNodes } from './extract.ts';
import { learnKey, type Key } from './learn-key.ts';
import { viewOf, type PageView } from './page-view.ts';
import type { NodeRule, RecordRule } from './rules.ts';
import { nodeAtStart, type Site } from './task.ts';

const MOST_KEY_FIELDS = 3;
/** Fields are found more surely after the mark of their record than before it. */
const LEADING_BONUS = 0.6;
/** Fewer repeats than this are slips in the labels. */
const SHARED_SHARE = 0.1;
/** A second field may mark records too if it finds this share of the first's, and at most this many more. */
const SECOND_KEY = { shared: 0.7, extra: 0.5 };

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
  const first = maxBy(
    keys,
    (key) => key.score * fitOf(key, examples) + LEADING_BONUS * leadOf(key.field, ownFields, examples),
  );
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
    // Pages outside the sample may lack the first field too, so one spare is kept even if the sample has no need of it.
    const isNeeded = extra.length > 0 || rules.length === first.rules.length;
    if (isNeeded && fits && overlapping && added.every(({ whole }) => whole)) rules.push(...added);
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

/** How well a key marks the labelled records: each once, and on a complete page nothing else. */
function fitOf(key: Key, examples: Example[]): number {
  const marks = key.rules.map((rule) => ({ ...rule, up: 0 }));
  return meanBy(examples, ({ page, records, complete }) => {
    const present = meanBy(records, (record) => Math.sign(valuesOf(record, key.field).length));
    if (!complete) return present;
    const found = recordNodes(marks, viewOf(page.tree)).length;
    return (Math.min(found, records.length) + 1) / (Math.max(found, records.length) + 1);
  });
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
