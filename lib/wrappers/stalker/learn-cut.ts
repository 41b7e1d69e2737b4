/** Sequential covering of the places where something starts or ends, into an ordered disjunction. */
import { maxBy, meanBy, sumBy } from '../../support/collections.ts';
import { sample } from '../../support/random.ts';
import { cover } from '../learning/covering.ts';
import type { Range, TokenRow } from '../learning/token-row.ts';
import type { Budget } from '../method.ts';
import { bestRules, costOf, type Verdict } from './refine.ts';
import type { Disjunction, Rule } from './rules.ts';
import { NO_MATCH, runDisjunction, runRule } from './run-rule.ts';

export interface Scope {
  row: TokenRow;
  scope: Range;
}

export interface Case extends Scope {
  /** The cuts, both ends included, that are right; null if the rule should not match. */
  zone: Range | null;
  /** For a case with no zone: whether a match here would still give no value. */
  isHarmless?(cut: number): boolean;
}

export interface Lesson {
  cases: Case[];
  /** The same parent on pages that nobody labelled. */
  others: Scope[];
  /** The end of a zone that touches the thing to be found. */
  anchor: 'from' | 'to';
  budget: Budget;
}

const MOST_CASES = 160;
const MOST_DISJUNCTS = 12;
const MOST_CUTS = 12;
const FINALISTS = 40;
/** A wrong value is worse than a blank, which a later disjunct can still fill. */
const WRONG_COST = 2;
/** What it is worth, in tokens of a rule, to behave on every other page as on the labelled ones. */
const LIKENESS_WORTH = 30;
const CONTEXT = [-2, -1, 0, 1];

/** The better of the forward and the backward disjunction. */
export function learnCut(lesson: Lesson, directions = [false, true]): Disjunction {
  const tried = directions.map((backward) => learnDisjunction({ ...lesson, cases: bounded(lesson.cases) }, backward));
  const errorsOf = (found: Disjunction) => sumBy(lesson.cases, (one) => Number(!isRight(one, cutIn(found, one))));
  const fewest = Math.min(...tried.map(errorsOf));
  return maxBy(
    tried.filter((found) => errorsOf(found) === fewest),
    (found) => meritOf(found, lesson),
  )!;
}

/** The part of each scope that follows where the disjunction stops. Scopes that it does not match are left out. */
export function beyond<T extends Scope>(found: Disjunction, scopes: T[]): T[] {
  return scopes.flatMap((one) => {
    const from = cutIn(found, one);
    return from === NO_MATCH ? [] : [{ ...one, scope: { from, to: one.scope.to } }];
  });
}

function bounded(cases: Case[]): Case[] {
  const absent = cases.filter(({ zone }) => !zone);
  return [
    ...sample(
      cases.filter(({ zone }) => zone),
      MOST_CASES,
    ),
    ...sample(absent, MOST_CASES / 2),
  ];
}

const cutIn = (found: Disjunction, { row, scope }: Scope) => runDisjunction(found, row, scope);

function isRight({ zone, isHarmless }: Case, cut: number): boolean {
  return zone ? zone.from <= cut && cut <= zone.to : cut === NO_MATCH || !!isHarmless?.(cut);
}

function learnDisjunction(lesson: Lesson, backward: boolean): Disjunction {
  const found: Disjunction = { backward, rules: [] };
  let attempts = 0;
  // Short examples first: they offer the fewest accidental landmarks.
  const wanted = lesson.cases.filter(({ zone }) => zone).sort((a, b) => lengthOf(a) - lengthOf(b));
  const grow = (seed: Case) => {
    if (attempts++ >= MOST_DISJUNCTS) return null;
    // A seed that the rules so far misread needs an exception, which goes before them.
    const goesFirst = cutIn(found, seed) !== NO_MATCH;
    const rule = learnDisjunct(seed, found, goesFirst, lesson);
    if (!rule) return null;
    found.rules = goesFirst ? [rule, ...found.rules] : [...found.rules, rule];
    return { rule, covers: (one: Case) => isRight(one, cutIn(found, one)) };
  };
  cover(wanted, grow, lesson.budget, 'Learning landmarks');
  return found;
}

const lengthOf = ({ scope }: Scope) => scope.to - scope.from;

function learnDisjunct(seed: Case, found: Disjunction, goesFirst: boolean, lesson: Lesson): Rule | undefined {
  const { backward, rules } = found;
  const affected = lesson.cases
    .map((one) => ({ one, cut: cutIn(found, one) }))
    .filter(({ cut }) => goesFirst || cut === NO_MATCH)
    .map(({ one, cut }) => ({ one, wasRight: isRight(one, cut), wasWrong: cut !== NO_MATCH && !isRight(one, cut) }));
  const judge = (rule: Rule): Verdict => {
    let [gain, promise] = [0, 0];
    if (runRule(rule, backward, seed.row, seed.scope) === NO_MATCH) return { gain, promise };
    for (const { one, wasRight, wasWrong } of affected) {
      const cut = runRule(rule, backward, one.row, one.scope);
      if (cut === NO_MATCH) continue;
      if (isRight(one, cut)) gain += Number(!wasRight);
      else if (!wasWrong) gain -= WRONG_COST;
      // Refining makes a rule stop later, so only one that is not yet past the zone can be mended.
      if (!wasRight && one.zone && (backward ? cut >= one.zone.from : cut <= one.zone.to)) promise++;
    }
    return { gain, promise };
  };
  const cuts = nearest(seed.zone!, lesson.anchor, MOST_CUTS);
  const finalists = bestRules({ ...seed, cuts, backward, chains: true, judge, budget: lesson.budget });
  const joined = (rule: Rule) => ({ backward, rules: goesFirst ? [rule, ...rules] : [...rules, rule] });
  return maxBy(finalists.slice(0, FINALISTS), ({ rule }) => meritOf(joined(rule), lesson))?.rule;
}

/** The cuts of a zone that are nearest one of its ends. */
export function nearest(zone: Range, end: 'from' | 'to', most: number): number[] {
  const length = Math.min(most, zone.to - zone.from + 1);
  return Array.from({ length }, (_, step) => (end === 'to' ? zone.to - step : zone.from + step));
}

function meritOf(found: Disjunction, lesson: Lesson): number {
  const backwardCost = found.backward ? 1 : 0;
  return LIKENESS_WORTH * likeness(found, lesson) - sumBy(found.rules, (rule) => costOf(rule) + 1) - backwardCost;
}

/** How far the cuts on unlabelled pages lie among the same kinds of token as the labelled cuts, from 0 to 1. */
function likeness(found: Disjunction, { cases, others }: Lesson): number {
  const kindsAround = ({ row }: Scope, cut: number) => CONTEXT.map((offset) => row.tokens[cut + offset]?.markup ?? '');
  const present = sample(
    cases.filter(({ zone }) => zone),
    MOST_CASES,
  );
  const labelled = present.map((one) => kindsAround(one, cutIn(found, one)));
  const seen = CONTEXT.map((_, index) => new Set(labelled.map((kinds) => kinds[index])));
  const unmatched = cases.every(({ zone }) => zone) ? 0 : 0.5;
  return meanBy(others, (other) => {
    const cut = cutIn(found, other);
    if (cut === NO_MATCH) return unmatched;
    return kindsAround(other, cut).filter((kind, index) => seen[index].has(kind)).length / CONTEXT.length;
  });
}
