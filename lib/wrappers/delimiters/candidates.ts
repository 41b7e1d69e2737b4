/** Candidates for the head, tail, opening and closing delimiters. */
import type { Span } from '../../page/span.ts';
import { groupBy } from '../../support/collections.ts';
import { replayable } from './lazy.ts';
import { next, type Gap, type Places, type Problem } from './problem.ts';

export interface Candidate {
  /** Undefined stands for having no such delimiter. */
  text: string | undefined;
  places: Places;
}

export const NO_DELIMITER: Candidate = { text: undefined, places: [] };

/** Where seeking a head or a closing delimiter from the start of a gap arrives, or Infinity. */
export function entry({ text, places }: Candidate, gap: Gap): number {
  return text === undefined ? gap.start : next(places, gap, gap.start);
}

/**
 * No delimiter, then the strings that start in every `required` stretch. Strings with the same places in the gaps
 * behave alike, so only the shortest of each such set is given. They are the nodes of the gaps' suffix tree, which
 * makes their number linear in the text where the number of substrings is quadratic.
 */
export function* candidates(problem: Problem, gaps: readonly Gap[], required: Span[]): Generator<Candidate> {
  yield NO_DELIMITER;
  const codes = new Int32Array(problem.text.length).map((_, index) => problem.text.charCodeAt(index));
  problem.pageEnds.forEach((end, page) => (codes[end] = -1 - page));
  const everywhere: number[] = [];
  for (const { start, end } of gaps) for (let at = start; at < end; at++) everywhere.push(at);
  everywhere.sort((a, b) => a - b);

  const fewest = Math.max(1, required.length);
  let nodes = [{ places: everywhere, length: 0 }];
  while (nodes.length) {
    const deeper: typeof nodes = [];
    for (const node of nodes) {
      problem.tick();
      const length = node.length && sharedLength(codes, node.places, node.length);
      for (const [code, places] of groupBy(node.places, (at) => codes[at + length])) {
        if (code < 0 || places.length < fewest) continue;
        if (!everyStretchHas(places, required)) continue;
        yield { text: problem.text.slice(places[0], places[0] + length + 1), places };
        if (places.length > fewest) deeper.push({ places, length: length + 1 });
      }
    }
    nodes = deeper;
  }
}

function everyStretchHas(places: Places, stretches: Span[]): boolean {
  return stretches.every((stretch) => next(places, stretch, stretch.start) < Infinity);
}

/** How far the text at all the places agrees, given that it does for `known` characters. */
function sharedLength(codes: Int32Array, places: Places, known: number): number {
  for (let length = known; ; length++) {
    const code = codes[places[0] + length];
    for (let index = 1; index < places.length; index++) if (codes[places[index] + length] !== code) return length;
  }
}

/** Candidates for a delimiter that must land after every stray left delimiter and before the next value. */
export function leadIns(problem: Problem, gaps: readonly Gap[]): Iterable<Candidate> {
  const stretches = gaps
    .filter(({ level }) => level !== undefined)
    .map((gap) => ({ start: problem.lastStray(gap) + 1, end: gap.end }));
  return replayable(candidates(problem, gaps, stretches));
}
