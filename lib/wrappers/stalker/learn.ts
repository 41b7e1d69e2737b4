/** Builds the tree from the way that the labels nest, and learns each node's rules within its parent. */
import { sample } from '../../support/random.ts';
import { withinBudget } from '../learning/covering.ts';
import { labelledRows, placeOf, unlabelledRows, type RangeRecord } from '../learning/labelled-rows.ts';
import type { Budget, Learned, Training } from '../method.ts';
import { partitionPoint } from '../sorted.ts';
import { itemsOf } from './extract.ts';
import type { Scope } from './learn-cut.ts';
import { learnField, type Parent } from './learn-field.ts';
import { learnList, type LabelledItem } from './learn-list.ts';
import type { Rules, TreeNode } from './rules.ts';

const OTHER_ITEMS = 150;

export function learn(training: Training, budget: Budget): Promise<Learned<Rules>> {
  return withinBudget<Rules>(() => {
    const { attributes, rows, headings } = labelledRows(training);
    const parents = rows.map((labelled) => ({ ...labelled, scope: labelled.row.whole }));
    const others = unlabelledRows(training, attributes).map((row) => ({ row, scope: row.whole }));
    const page = learnNode(training.fields, parents, others, { headings, budget, isPage: true });
    if (findsAField(page)) return { kind: 'learned', rules: { attributes, page } };
    return { kind: 'not-applicable', reason: 'No landmarks lead to the labelled values.' };
  });
}

function findsAField({ fields, list }: TreeNode): boolean {
  return list ? findsAField(list.item) : fields.some(({ start, end }) => start.rules.length && end.rules.length);
}

interface Setting {
  headings: string[];
  budget: Budget;
  isPage: boolean;
}

function learnNode(names: string[], parents: Parent[], others: Scope[], setting: Setting): TreeNode {
  const { headings, budget, isPage } = setting;
  const isList = parents.some(({ records, complete }) => records.length > 1 || (isPage && !complete));
  const isShared = (name: string) =>
    headings.includes(name) &&
    parents.every(({ records }) => new Set(records.map((record) => placeOf(record, name))).size < 2);
  const inner = isList ? names.filter((name) => !isShared(name)) : [];
  const fields = names.filter((name) => !inner.includes(name)).map((name) => learnField(name, parents, others, budget));
  if (!inner.length) return { fields };

  const heading = headings.find((name) => inner.includes(name));
  const lists = parents.map((parent) => ({ ...parent, items: labelledItems(parent.records, inner, heading) }));
  const list = learnList(lists, others, budget);
  const children = lists.flatMap(({ row, scope, items, complete }) => {
    const found = itemsOf(list, row, scope);
    return items.flatMap((item, index): Parent[] => {
      const holder = found[partitionPoint(found, ({ from }) => from <= item.from) - 1];
      if (!holder || holder.from < (items[index - 1]?.to ?? 0)) return [];
      return [{ row, scope: holder, records: item.records, complete: complete || index < items.length - 1 }];
    });
  });
  const otherItems = others.flatMap(({ row, scope }) =>
    itemsOf(list, row, scope).map((item) => ({ row, scope: item })),
  );
  const item = learnNode(inner, children, sample(otherItems, OTHER_ITEMS), { ...setting, isPage: false });
  return { fields, list: { ...list, item } };
}

/** One item for each record, or for each run of records under one heading. An item out of page order is left out. */
function labelledItems(records: RangeRecord[], names: string[], heading: string | undefined): LabelledItem[] {
  const items: LabelledItem[] = [];
  for (const record of records) {
    const ranges = names.flatMap((name) => record.get(name) ?? []);
    if (!ranges.length) continue;
    const [from, to] = [Math.min(...ranges.map((range) => range.from)), Math.max(...ranges.map((range) => range.to))];
    const last = items.at(-1);
    if (last && heading !== undefined && placeOf(last.records[0], heading) === placeOf(record, heading)) {
      last.records.push(record);
      last.to = Math.max(last.to, to);
    } else if (!last || last.to <= from) items.push({ from, to, records: [record] });
  }
  return items;
}
