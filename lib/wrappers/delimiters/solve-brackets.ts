/**
 * The search for OCLR and HOCLRT. Given the opening delimiter, the first left one and the tail, the head decides only
 * a page's first gap and the closing delimiter only the others, so those two are searched one beside the other.
 */
import { getOrSet } from '../../support/collections.ts';
import { candidates, entry, leadIns, NO_DELIMITER, type Candidate } from './candidates.ts';
import { filtered, firstOf, replayable } from './lazy.ts';
import { everyOf, next, type Gap, type Places, type Problem } from './problem.ts';
import { solveLefts, type Solution } from './solve-lefts.ts';

export function solveBrackets(problem: Problem, gaps: Gap[], headed: boolean): Solution | undefined {
  // The simpler classes are special cases, and far quicker to search.
  const plain = solveLefts(problem, gaps, headed);
  if (plain) return { ...plain, open: problem.fields[0].left.slice(-plain.lengths[0]) };
  return (headed && new BracketSearch(problem, gaps, false).run()) || new BracketSearch(problem, gaps, headed).run();
}

/** An opening delimiter with a length of the first left delimiter. */
interface Opening {
  opens: Places;
  lefts: Places;
  length: number;
}

/** Whether a wrapper that has come to `from` reads the next value, or stops where it must. */
function crosses(gap: Gap, from: number, { opens, lefts, length }: Opening, tails: Places): boolean {
  const open = next(opens, gap, from);
  const left = next(tails, gap, from) <= open ? Infinity : next(lefts, gap, open);
  return left === (gap.level === undefined ? Infinity : gap.end - length);
}

const leadsToValue = (gap: Gap) => gap.level !== undefined;

class BracketSearch {
  private readonly firsts: Gap[];
  private readonly laters: Gap[];
  private readonly heads: Iterable<Candidate>;
  private readonly closes: Iterable<Candidate>;
  private readonly tailLists = new Map<string, Iterable<Candidate>>();

  constructor(
    private readonly problem: Problem,
    private readonly gaps: Gap[],
    private readonly headed: boolean,
  ) {
    this.firsts = gaps.filter(({ first }) => first);
    this.laters = gaps.filter(({ first }) => !first);
    this.heads = headed ? candidatesToEnter(problem, this.firsts) : [NO_DELIMITER];
    this.closes = candidatesToEnter(problem, this.laters);
  }

  run(): Solution | undefined {
    const { problem } = this;
    for (const open of filtered(leadIns(problem, this.gaps), (candidate) => candidate !== NO_DELIMITER)) {
      for (const length of this.lengthsAfter(open.places)) {
        const frame = this.complete({ opens: open.places, lefts: problem.lefts(0, length), length });
        const others = problem.fields.slice(1).map(({ left }) => left.length);
        if (frame) return { ...frame, open: open.text, lengths: [length, ...others] };
      }
    }
    return undefined;
  }

  /** The left delimiter is best as long as it can be without starting before some record's opening. */
  private lengthsAfter(opens: Places): number[] {
    const longest = this.problem.longest(0);
    const lengths = new Set([longest]);
    for (const gap of this.gaps.filter(leadsToValue)) {
      for (let at = gap.end - longest; (at = next(opens, gap, at + 1)) < Infinity;) lengths.add(gap.end - at);
    }
    return [...lengths].sort((a, b) => b - a);
  }

  private complete(opening: Opening) {
    const passes = (gaps: Gap[], tails: Places) => (candidate: Candidate) => {
      this.problem.tick();
      return everyOf(gaps, (gap) => crosses(gap, entry(candidate, gap), opening, tails));
    };
    const viable = (all: Iterable<Candidate>, gaps: Gap[]) =>
      replayable(filtered(all, passes(gaps.filter(leadsToValue), [])));
    const [heads, closes] = [viable(this.heads, this.firsts), viable(this.closes, this.laters)];
    if (!firstOf(heads) || !firstOf(closes)) return undefined;
    for (const tail of this.headed ? this.tails(opening, heads, closes) : [NO_DELIMITER]) {
      const close = firstOf(closes, passes(this.laters, tail.places));
      const head = close && firstOf(heads, passes(this.firsts, tail.places));
      if (head) return { head: head.text, close: close.text, tail: tail.text };
    }
    return undefined;
  }

  /** The tail must occur on each page where nothing else can stop the wrapper. */
  private tails(opening: Opening, heads: Iterable<Candidate>, closes: Iterable<Candidate>): Iterable<Candidate> {
    const { problem, gaps } = this;
    const stopsAlone = (gap: Gap) =>
      firstOf(gap.first ? heads : closes, (way) => crosses(gap, entry(way, gap), opening, []));
    const stretches = gaps
      .filter((gap) => !leadsToValue(gap) && !stopsAlone(gap))
      .map((gap) => ({ start: gap.start, end: problem.lastStray(gap, opening.length) + opening.length }));
    return getOrSet(this.tailLists, JSON.stringify(stretches), () => replayable(candidates(problem, gaps, stretches)));
  }
}

/** Heads or closing delimiters, less those that arrive in every gap where an earlier one does. */
function candidatesToEnter(problem: Problem, gaps: Gap[]): Iterable<Candidate> {
  const fixed = [...gaps];
  const arrivals = new Set<string>();
  function* all(): Generator<Candidate> {
    yield* candidates(problem, fixed, fixed.filter(leadsToValue));
    // Where no page has a second record, a closing delimiter that is never found ends each page.
    let absent = '\0';
    while (problem.text.includes(absent)) absent += absent;
    yield { text: absent, places: [] };
  }
  const isNew = (candidate: Candidate) =>
    arrivals.size < arrivals.add(fixed.map((gap) => entry(candidate, gap)).join()).size;
  return replayable(filtered(all(), isNew));
}
