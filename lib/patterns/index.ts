import type { Page } from '../page/page.ts';
import type { Span, Value } from '../page/span.ts';
import { boundValue, matchesOn } from './page-match.ts';
import { nodesOf, type Pattern } from './pattern.ts';

export { findPattern, type PatternOptions } from './learn.ts';
export type { Pattern, PatternNode } from './pattern.ts';
export { formatPattern, parsePattern } from './text-form.ts';

/** How a page, or one selected element, met a pattern. */
export interface PatternMatch extends Span {
  /** By name, the values bound: several inside a list, and none if empty. Null if it does not match. */
  bindings: Record<string, Value[]> | null;
  /** Where and why it does not match. */
  departure: (Span & { message: string }) | null;
}

/** One result for the page, or one for each element that `select` matches. */
export function matchPattern(pattern: Pattern, page: Page, { select }: { select?: string } = {}): PatternMatch[] {
  const names = nodesOf(pattern).flatMap(({ name }) => name ?? []);
  return Array.from(matchesOn(pattern, page, select), ({ start, end, bindings, departure }) => {
    if (departure) {
      const { node, ...place } = departure;
      return { start, end, bindings: null, departure: place };
    }
    const values = new Map(names.map((name) => [name, [] as Value[]]));
    for (const binding of bindings) {
      const value = binding.node.name && boundValue(binding, page.text);
      if (value) values.get(binding.node.name!)!.push(value);
    }
    return { start, end, bindings: Object.fromEntries(values), departure: null };
  });
}
