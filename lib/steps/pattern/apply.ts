import type { Page } from '../../page/page.ts';
import type { Span, Value } from '../../page/span.ts';
import { isBindable } from '../../patterns/address.ts';
import type { Binding } from '../../patterns/bind.ts';
import { boundValue, matchesOn } from '../../patterns/page-match.ts';
import { nodesOf, type Pattern, type PatternNode } from '../../patterns/pattern.ts';
import type { PlacedTree } from '../../patterns/tree.ts';
import { getOrSet } from '../../support/collections.ts';

export interface Model {
  pattern: Pattern;
  select: string;
  /** How many pages it was learned from, if only from a sample. */
  sampled?: number;
}

/** A node's binding. Every column is cut from these, so adding one reads no page again. */
export interface Bound {
  /** The node's number. A list has an entry for each item. */
  node: number;
  /** The index of the entry of the list item that holds it. */
  item?: number;
  value?: Value;
}

export interface Departed extends Span {
  node?: number;
  message: string;
}

export interface Result {
  matches: Bound[][];
  departures: Departed[];
}

const numberings = new WeakMap<Pattern, Map<PatternNode, number>>();

export function numbersOf(pattern: Pattern): Map<PatternNode, number> {
  return getOrSet(numberings, pattern, () => new Map(nodesOf(pattern).map((node, number) => [node, number])));
}

export function applyPattern({ pattern, select }: Model, page: Page): Result {
  const numbers = numbersOf(pattern);
  const result: Result = { matches: [], departures: [] };
  for (const { bindings, departure } of matchesOn(pattern, page, select)) {
    if (departure) result.departures.push({ ...departure, node: departure.node && numbers.get(departure.node) });
    else result.matches.push(entriesOf(bindings, numbers, page.text));
  }
  return result;
}

function entriesOf(bindings: Binding<PlacedTree>[], numbers: Map<PatternNode, number>, source: string): Bound[] {
  const items = new Map<Binding<PlacedTree> | undefined, number>();
  const entries: Bound[] = [];
  for (const binding of bindings) {
    const isItem = binding.node.kind === 'list';
    if (isItem) items.set(binding, entries.length);
    else if (!isBindable(binding.node)) continue;
    const value = isItem ? undefined : (boundValue(binding, source) ?? undefined);
    entries.push({ node: numbers.get(binding.node)!, item: items.get(binding.item), value });
  }
  return entries;
}
