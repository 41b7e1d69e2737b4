/** Pages as the trees that a part of a wrapper speaks of, and the texts that its nodes bind. */
import { commonAncestor, type PageNode } from '../../page/node.ts';
import type { Page } from '../../page/page.ts';
import { overlaps, type Span, type Value } from '../../page/span.ts';
import { TextMap } from '../../page/text-map.ts';
import type { PageTree } from '../../page/tree.ts';
import { attributeValue } from '../../page/values.ts';
import { nodesIn, spanOf } from '../../patterns/page-match.ts';
import { readTrees, type PlacedTree } from '../../patterns/tree.ts';
import { getOrSet } from '../../support/collections.ts';
import type { Part } from './rules.ts';

/** Left unclosed, these nest each record in the one before. */
const FORMATTING = new Set('b big center em font i nobr small strong tt u'.split(' '));

export type Style = Pick<Part, 'plain' | 'classes'>;

const readings = new WeakMap<PageTree, Map<string, PlacedTree[]>>();

export function treesOf({ tree }: Page, { plain, classes }: Style): PlacedTree[] {
  const restyle = (trees: readonly PlacedTree[]): PlacedTree[] =>
    trees.flatMap((own) => {
      if (plain && FORMATTING.has(own.label)) return restyle(own.children);
      return {
        ...own,
        label: classes && own.hint ? `${own.label}.${own.hint}` : own.label,
        children: restyle(own.children),
      };
    });
  const known = getOrSet(readings, tree, () => new Map<string, PlacedTree[]>());
  const asWritten = getOrSet(known, '', () => readTrees(tree.root.children));
  return plain || classes ? getOrSet(known, `${plain} ${classes}`, () => restyle(asWritten)) : asWritten;
}

/** The siblings between `^` and `$`, so that a pattern of some of them can say "first" and "last". */
export function withEnds(siblings: readonly PlacedTree[]): PlacedTree[] {
  if (!siblings.length) return [];
  const end = (label: string, beside: PlacedTree) => ({ ...beside, label, hint: '', children: [] });
  return [end('^', siblings[0]), ...siblings, end('$', siblings[siblings.length - 1])];
}

/** What a node of a pattern bound, as text that values can be cut from. */
export interface BoundText {
  text: string;
  slice(from: number, to: number): Value;
  rangeOf(value: Value): [from: number, to: number];
}

export function boundText(trees: readonly PlacedTree[], page: Page, attribute?: string): BoundText | undefined {
  if (!trees.length) return undefined;
  if (attribute !== undefined) return attributeText(trees, page, attribute);
  const span = spanOf(trees);
  const map = new TextMap(holdersOf(trees, span), page.text);
  const [start, end] = map.rangeOf(span);
  return {
    text: map.text.slice(start, end),
    slice: (from, to) => map.slice(start + from, start + to),
    rangeOf(value) {
      const [from, to] = map.rangeOf(value);
      return [from - start, to - start];
    },
  };
}

/** Where formatting is read through, siblings need not share a parent on the page. */
function holdersOf(trees: readonly PlacedTree[], span: Span): PageNode | PageNode[] {
  const [{ first }, { last }] = [trees[0], trees[trees.length - 1]];
  if (first === last) return first;
  if (first.parent === last.parent) return nodesIn(trees);
  return commonAncestor(first, last).children.filter((child) => overlaps(child, span));
}

/** Of the first element that has the attribute. */
function attributeText(trees: readonly PlacedTree[], page: Page, name: string): BoundText | undefined {
  for (const { first, children } of trees) {
    const whole = attributeValue(first, name, page.text);
    const found = whole ? sliceable(whole) : attributeText(children, page, name);
    if (found) return found;
  }
  return undefined;
}

function sliceable({ text, start, end }: Value): BoundText {
  // With entities in it, a part of the value has the whole value's span.
  const isVerbatim = text.length === end - start;
  return {
    text,
    slice: (from, to) => ({
      text: text.slice(from, to),
      ...(isVerbatim ? { start: start + from, end: start + to } : { start, end }),
    }),
    rangeOf(value) {
      const from = isVerbatim ? value.start - start : Math.max(0, text.indexOf(value.text));
      return [from, from + value.text.length];
    },
  };
}
