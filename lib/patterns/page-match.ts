/** A pattern applied to a page: the values that it binds, or where the page departs from it. */
import type { PageNode } from '../page/node.ts';
import type { Page } from '../page/page.ts';
import { select } from '../page/select.ts';
import type { Span, Value } from '../page/span.ts';
import { attributeValue, valueOf } from '../page/values.ts';
import { bind, type Binding } from './bind.ts';
import { findDeparture, type Departure } from './departure.ts';
import { Matcher } from './match.ts';
import type { Pattern } from './pattern.ts';
import { readTrees, type PlacedTree } from './tree.ts';

/** What an element with no text has to say. */
const VALUE_ATTRIBUTES = ['src', 'href', 'content', 'value'];

export type TreeMatch = Span &
  ({ bindings: Binding<PlacedTree>[]; departure?: undefined } | { departure: Departure; bindings?: undefined });

/** The whole page as one example, or each element that a selector matches as one. */
export function examplesOn(page: Page, selector = ''): PlacedTree[][] {
  const { root } = page.tree;
  if (!selector.trim()) return [readTrees(root.children)];
  return select(root, selector)
    .map((element) => readTrees([element]))
    .filter((trees) => trees.length);
}

export function* matchesOn(pattern: Pattern, page: Page, selector?: string): Generator<TreeMatch> {
  for (const trees of examplesOn(page, selector)) {
    const matcher = new Matcher();
    const bindings = bind(pattern, trees, matcher);
    yield { ...spanOf(trees), ...(bindings ? { bindings } : { departure: findDeparture(pattern, trees, matcher) }) };
  }
}

export function spanOf(trees: readonly PlacedTree[]): Span {
  return { start: trees[0]?.first.start ?? 0, end: trees.at(-1)?.last.end ?? 0 };
}

/** The page's own nodes for a run of sibling trees, with the white space between them. */
export function nodesIn(trees: readonly PlacedTree[]): PageNode[] {
  if (!trees.length) return [];
  const { parent, index } = trees[0].first;
  return parent!.children.slice(index, trees[trees.length - 1].last.index + 1);
}

/** The visible text that was bound, or the address of a lone image or link. Null if it is empty. */
export function boundValue({ trees, port }: Binding<PlacedTree>, source: string): Value | null {
  const nodes = port ? around(nodesIn(trees), port.first) : nodesIn(trees);
  if (nodes.length !== 1) return valueOf(nodes, source);
  const attribute = VALUE_ATTRIBUTES.find((name) => nodes[0].attr(name));
  return valueOf(nodes[0], source) ?? (attribute ? attributeValue(nodes[0], attribute, source) : null);
}

function around(nodes: PageNode[], port: PageNode): PageNode[] {
  return nodes.flatMap((node) => (node === port ? [] : node.contains(port) ? around(node.children, port) : node));
}
