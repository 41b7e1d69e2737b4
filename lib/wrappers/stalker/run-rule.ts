/** Linear landmark automata. */
import type { Range, TokenRow } from '../learning/token-row.ts';
import type { Disjunction, Rule } from './rules.ts';

export const NO_MATCH = -1;

/** Told of each landmark that a rule consumes or looks at. */
export type Trace = (landmark: Range) => void;

export function matchesAround({ before, after }: Rule, row: TokenRow, cut: number): boolean {
  return row.matches(after, cut) && row.matches(before, cut - before.length);
}

/** Where the rule stops within the scope. It may look ahead of the scope, but never behind where it stands. */
export function runRule(rule: Rule, backward: boolean, row: TokenRow, scope: Range, trace?: Trace): number {
  let { from, to } = scope;
  const seek = (behind: number, matchesAt: (cut: number) => boolean) => {
    const step = backward ? -1 : 1;
    for (let cut = backward ? to - behind : from + behind; from <= cut && cut <= to; cut += step) {
      if (matchesAt(cut)) return cut;
    }
    return NO_MATCH;
  };
  for (const landmark of rule.via) {
    const behind = backward ? 0 : landmark.length;
    const cut = seek(landmark.length, (at) => row.matches(landmark, at - behind));
    if (cut === NO_MATCH) return NO_MATCH;
    trace?.({ from: cut - behind, to: cut - behind + landmark.length });
    if (backward) to = cut;
    else from = cut;
  }
  const cut = seek((backward ? rule.after : rule.before).length, (at) => matchesAround(rule, row, at));
  if (cut !== NO_MATCH) trace?.({ from: cut - rule.before.length, to: cut + rule.after.length });
  return cut;
}

export function runDisjunction({ backward, rules }: Disjunction, row: TokenRow, scope: Range, trace?: Trace): number {
  for (const rule of rules) {
    const cut = runRule(rule, backward, row, scope);
    if (cut !== NO_MATCH) return trace ? runRule(rule, backward, row, scope, trace) : cut;
  }
  return NO_MATCH;
}

/** Every cut in the scope at which an item starts. */
export function itemStarts(rules: readonly Rule[], row: TokenRow, { from, to }: Range): number[] {
  const starts: number[] = [];
  for (let cut = from; cut < to; cut++) if (rules.some((rule) => matchesAround(rule, row, cut))) starts.push(cut);
  return starts;
}
