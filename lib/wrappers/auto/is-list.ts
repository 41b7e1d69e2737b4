/** Whether the site's pages are lists of records, or one record each. */
import type { PageNode } from '../../page/node.ts';
import type { Page } from '../../page/page.ts';
import { contains } from '../../page/span.ts';
import { countAll } from '../../support/collections.ts';
import type { Example } from '../method.ts';
import { viewOf } from './page-view.ts';
import { nodeAtStart, TEMPLATE_SHARE } from './task.ts';

/** Whether the labels say so: a page has several records, or more than are labelled. */
export function isLabelledAsList(examples: Example[]): boolean {
  return examples.some(({ records, complete }) => records.length > (complete ? 1 : 0));
}

/** Whether the labelled pages are lists that happen to have one item: its element is repeated on other pages. */
export function isListOfOne(examples: Example[], others: Page[]): boolean {
  const items = examples.filter(({ records }) => records.length).map(itemOf);
  if (!items.length || !items.every((item) => item && !repeatsIn(item, item.parent!.children))) return false;
  const item = items[0]!;
  const repeating = others.filter(({ tree }) => repeatsIn(item, viewOf(tree).named(item.name)));
  return repeating.length > others.length * TEMPLATE_SHARE;
}

/** The smallest element that holds most of a record's fields, and at least two. */
function itemOf({ page, records: [record] }: Example): PageNode | undefined {
  const values = Object.values(record).flatMap((list) => list.slice(0, 1));
  const holdsMost = (node: PageNode) =>
    node.type === 'tag' && values.filter((value) => contains(node, value)).length > Math.max(1, values.length / 2);
  const holders = values.flatMap((value) => nodeAtStart(viewOf(page.tree), value).closest(holdsMost) ?? []);
  return holders.sort((a, b) => b.depth - a.depth)[0];
}

function repeatsIn(item: PageNode, nodes: PageNode[]): boolean {
  const look = (node: PageNode | null) => `${node?.name}.${node?.attr('class')}`;
  const outline = (node: PageNode) => [node.parent, node, ...node.elements].map(look).join(' ');
  const wanted = outline(item);
  const twins = nodes.filter((node) => node.depth === item.depth && outline(node) === wanted);
  return [...countAll(twins.map(({ parent }) => parent)).values()].some((count) => count > 1);
}
