/** Records from the bindings of the nodes that the user made columns. */
import type { Value } from '../../page/span.ts';
import { isBindable, pathsOf } from '../../patterns/address.ts';
import { nodesOf, type Pattern } from '../../patterns/pattern.ts';
import { getOrSet, groupBy, maxBy } from '../../support/collections.ts';
import type { FieldValues } from '../../wrappers/method.ts';
import type { Bound } from './apply.ts';
import type { Params } from './params.ts';

export interface Layout {
  columns: { name: string; path: string; node: number }[];
  /** The number of the list that gives a row for each item. Without it, a match is one row. */
  rowList?: number;
}

export function layoutOf(
  pattern: Pattern,
  { columns, everyVariable }: Pick<Params, 'columns' | 'everyVariable'>,
): Layout {
  const nodes = nodesOf(pattern);
  const paths = columns.length ? pathsOf(pattern) : [];
  const chosen = columns.flatMap((column) => {
    const node = nodes.findIndex(({ name }, number) => name === column.path || paths[number] === column.path);
    return node >= 0 && isBindable(nodes[node]) ? { ...column, node } : [];
  });
  const named = everyVariable ? nodes.flatMap(({ name }, node) => (name ? { name, path: name, node } : [])) : [];
  const all = [...chosen, ...named];
  return { columns: all, rowList: rowListOf(pattern, all) };
}

/** The innermost of the lists that hold most columns, provided that it holds more than half of them. */
function rowListOf(pattern: Pattern, columns: Layout['columns']): number | undefined {
  const lists = nodesOf(pattern).flatMap((node, number) => {
    if (node.kind !== 'list') return [];
    const last = number + nodesOf(node.children).length;
    return { number, held: columns.filter((column) => column.node > number && column.node <= last).length };
  });
  const best = maxBy(lists.reverse(), ({ held }) => held);
  return best && best.held * 2 > columns.length ? best.number : undefined;
}

/** A value outside the row's list item repeats in every row that it stands above. */
export function recordsOf({ columns, rowList }: Layout, entries: Bound[]): FieldValues[] {
  if (!columns.length) return [];
  const columnsAt = groupBy(columns, ({ node }) => node);
  const rows = [...entries.keys()].filter((index) => entries[index].node === rowList);
  const itemsAbove = (index: number | undefined): (number | undefined)[] =>
    index === undefined ? [undefined] : [index, ...itemsAbove(entries[index].item)];
  const holdsRows = new Set([undefined, ...rows.flatMap(itemsAbove)]);
  const byOwner = new Map<number | undefined, [string, Value][]>();
  for (const { node, item, value } of entries) {
    if (!value || !columnsAt.has(node)) continue;
    const owner = itemsAbove(item).find((above) => holdsRows.has(above));
    for (const { name } of columnsAt.get(node)!) getOrSet(byOwner, owner, () => []).push([name, value]);
  }
  const owners: (number | undefined)[] = rows.length ? rows : [undefined];
  return owners.flatMap((row): FieldValues[] => {
    const fields = groupBy(
      itemsAbove(row).flatMap((owner) => byOwner.get(owner) ?? []),
      ([name]) => name,
    );
    const record = Object.fromEntries([...fields].map(([name, pairs]) => [name, pairs.map(([, value]) => value)]));
    return rowList !== undefined && row === undefined && !fields.size ? [] : [record];
  });
}
