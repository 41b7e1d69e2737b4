/** Finds a wrapper of a class that reads exactly the labelled values, or the occurrence that rules all of them out. */
import type { WrapperClass } from './classes.ts';
import type { Layout } from './layout.ts';
import { longestDelimiters } from './longest.ts';
import { Obstacle, quoted, quotedEnd } from './obstacle.ts';
import { next, Problem, type Gap } from './problem.ts';
import type { DelimiterRules } from './rules.ts';
import { solveBrackets } from './solve-brackets.ts';
import { solveLefts } from './solve-lefts.ts';

const MOST_SIGHTINGS = 5;

type Zone = 'record' | 'between' | 'head' | 'tail';

const ZONE_WORDS: Record<Zone, string> = {
  record: 'earlier in a record',
  between: 'between two labelled values',
  head: 'before the first record',
  tail: 'where the page has no more records',
};

/** Throws an Obstacle if there is no such wrapper. */
export function solve(layout: Layout, wrapperClass: WrapperClass, tick: () => void): DelimiterRules {
  const problem = new Problem(layout, longestDelimiters(layout), wrapperClass, tick);
  const zoneOf = ({ level, first }: Gap): Zone => {
    if (level === undefined) return 'tail';
    if (first) return 'head';
    return level > 0 && !wrapperClass.nested ? 'record' : 'between';
  };
  const gapsIn = (zones: Zone[]) => problem.gaps.filter((gap) => zones.includes(zoneOf(gap)));
  const search = (zones: Zone[]) =>
    (wrapperClass.bracketed ? solveBrackets : solveLefts)(problem, gapsIn(zones), wrapperClass.headed);
  const refuseIfStray = (zone: Zone) => {
    const obstacle = strayObstacle(problem, gapsIn([zone]), ZONE_WORDS[zone] + remedyTried(zone, wrapperClass));
    if (obstacle) throw obstacle;
  };

  refuseIfStray('record');
  // Zone by zone, so that the blame falls on one that this class cannot get past.
  if (!search(['between'])) refuseIfStray('between');
  if (!search(['between', 'head'])) (['head', 'between'] as const).forEach(refuseIfStray);
  const solution = search(['between', 'head', 'tail']);
  if (!solution) (['tail', 'head', 'between'] as const).forEach(refuseIfStray);
  // With no stray occurrence at all, the longest delimiters are a solution.
  const { lengths, ...frame } = solution!;
  return {
    fields: problem.fields.map((field, level) => ({ ...field, left: field.left.slice(-lengths[level]) })),
    ...frame,
    ...(layout.gather && { gather: true }),
  };
}

function remedyTried(zone: Zone, { headed, bracketed }: WrapperClass): string {
  const remedies = [
    ...(headed && (zone === 'head' || zone === 'tail') ? [zone] : []),
    ...(bracketed && zone !== 'record' ? ['opening or closing'] : []),
  ];
  return remedies.length ? `, and no ${remedies.join(', ')} delimiter avoids that on every labelled page` : '';
}

/** Where even the longest left delimiters start a value that is not labelled. */
function strayObstacle(problem: Problem, gaps: Gap[], where: string): Obstacle | undefined {
  const strays = gaps.flatMap((gap) => {
    const due = gap.level === undefined ? Infinity : gap.end - problem.longest(gap.level);
    return gap.sought
      .map((level) => ({ gap, level, start: next(problem.lefts(level), gap, gap.start) }))
      .filter(({ level, start }) => start < due || (start === due && level > (gap.level ?? Infinity)));
  });
  if (!strays.length) return undefined;
  const { name, left } = problem.fields[strays[0].level];
  return new Obstacle(
    `the left delimiter of ${quoted(name)} can be at most ${quotedEnd(left)}, which also occurs ${where}`,
    strays.slice(0, MOST_SIGHTINGS).map(({ gap: { page, offset }, level, start }) => ({
      page,
      span: { start: start - offset, end: start - offset + problem.longest(level) },
      note: `Would start a value of ${quoted(problem.fields[level].name)}`,
    })),
  );
}
