/**
 * The search for LR, HLRT, N-LR and N-HLRT.
 *
 * A longer left delimiter starts earlier, which only helps it to win its own gaps, but may make it win another level's
 * or come before the tail. So given the tail, the larger of two solutions in each level is a solution too, and the
 * greatest one is found by starting from the longest and shortening whichever delimiter is in the way.
 */
import { getOrSet } from '../../support/collections.ts';
import { candidates, entry, leadIns, NO_DELIMITER, type Candidate } from './candidates.ts';
import { filtered, firstOf, replayable } from './lazy.ts';
import { everyOf, next, type Gap, type Places, type Problem } from './problem.ts';
import type { Frame } from './rules.ts';

export interface Solution extends Frame {
  /** Of the left delimiters, by level. */
  lengths: number[];
}

const HOPELESS = -1;

export function solveLefts(problem: Problem, gaps: Gap[], headed: boolean): Solution | undefined {
  const longest = problem.fields.map(({ left }) => left.length);
  const shorten = shortener(problem, gaps, headed);
  // Without the page ends first: what fails there fails with any tail.
  const bound = shorten(longest, undefined);
  if (!bound) return undefined;
  for (const tail of headed ? tailCandidates(problem, gaps, bound.lengths) : [NO_DELIMITER]) {
    const solution = shorten(bound.lengths, tail.places);
    if (solution) return { ...solution, tail: tail.text };
  }
  return undefined;
}

function tailCandidates(problem: Problem, gaps: Gap[], lengths: number[]): Iterable<Candidate> {
  const stretches = gaps
    .filter(({ level, first }) => level === undefined && !first)
    .map((gap) => {
      const strayEnds = gap.sought.map(
        (level) => next(problem.lefts(level, lengths[level]), gap, gap.start) + lengths[level],
      );
      return { start: gap.start, end: Math.min(...strayEnds) };
    });
  return candidates(
    problem,
    gaps,
    stretches.filter(({ end }) => end < Infinity),
  );
}

/** The function returned finds the greatest solution for a tail. Without one, it ignores where pages must stop. */
function shortener(problem: Problem, gaps: Gap[], headed: boolean) {
  const firsts = gaps.filter(({ first }) => first);
  const laters = gaps.filter(({ first }) => !first);
  const heads = headed ? leadIns(problem, firsts) : [NO_DELIMITER];
  const headsByLength = new Map<number, Iterable<Candidate>>();

  const crosses = (head: Candidate, lengths: number[], tails: Places | undefined) => {
    problem.tick();
    return everyOf(firsts, (gap) => blame(problem, gap, entry(head, gap), lengths, tails) === undefined);
  };
  const viableHeads = (length: number) =>
    getOrSet(headsByLength, length, () => replayable(filtered(heads, (head) => crosses(head, [length], undefined))));

  return (longest: number[], tails: Places | undefined): Solution | undefined => {
    const lengths = [...longest];
    for (;;) {
      problem.tick();
      let culprit: number | undefined;
      everyOf(laters, (gap) => (culprit = blame(problem, gap, gap.start, lengths, tails)) === undefined);
      if (culprit === undefined) {
        const head = firstOf(viableHeads(lengths[0]), (candidate) => crosses(candidate, lengths, tails));
        if (head) return { lengths, head: head.text };
        culprit = headed ? 0 : HOPELESS;
      }
      if (culprit === HOPELESS || --lengths[culprit] === 0) return undefined;
    }
  };
}

/** The level whose left delimiter is in the way when a gap is crossed from a position, if any is. */
function blame(
  problem: Problem,
  gap: Gap,
  from: number,
  lengths: number[],
  tails: Places | undefined,
): number | undefined {
  const { level: due, sought } = gap;
  const startOf = (level: number) => next(problem.lefts(level, lengths[level]), gap, from);
  const tail = next(tails ?? [], gap, from);
  if (due === undefined) {
    const stray = tails && sought.find((level) => startOf(level) < tail);
    return stray !== undefined && tail === Infinity ? HOPELESS : stray;
  }
  const start = gap.end - lengths[due];
  if (startOf(due) !== start || tail <= start) return HOPELESS;
  return sought.find((level) => startOf(level) < start || (startOf(level) === start && level > due));
}
