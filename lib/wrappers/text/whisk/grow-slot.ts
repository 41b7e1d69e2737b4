/** Grows the pattern for one slot from a seed: anchors its two ends, then adds terms while the Laplacian error falls. */
import { maxBy } from '../../../support/collections.ts';
import { laplacianError } from '../../learning/covering.ts';
import type { Corpus, Fragment } from '../corpus.ts';
import { isAmong, not, passes, PLACES, positionOf, type Fragments, type Place, type Test } from '../fragments.ts';
import { fillersOf, testOf, type Slot, type Term } from './rules.ts';

const MOST_TERMS = 8;
/** Terms that keep this share of a rule's values are tried first, or the climb ends at once on a rare word. */
const BROAD_SHARE = 0.4;
/** Pre-pruning: below this error, a further term must cost no value. */
const GOOD_ENOUGH = 0.1;
const ANCHORS = {
  first: /^(?:word=|type=|opens=|before=(?:wide|line|paragraph))/,
  last: /^(?:word=|type=|closes=|after=(?:wide|line|paragraph))/,
};

export interface SlotProblem {
  corpus: Corpus;
  /** Where the slot could match. */
  among: Fragments;
  values: Fragment[];
  isRight: Test;
  isWrong: Test;
  /** How many values a term must keep. */
  least: number;
}

export function slotProblem(
  corpus: Corpus,
  among: Fragments,
  values: Fragment[],
  repeats: Fragment[],
  least: number,
): SlotProblem {
  return { corpus, among, values, isRight: isAmong(values), isWrong: not(isAmong([...values, ...repeats])), least };
}

/** The seed's terms at some places. A word of the value itself counts only if another value has it too. */
function termsAt({ corpus, values }: SlotProblem, seed: Fragment, places: readonly Place[]): Term[] {
  return places.flatMap((place) => {
    const position = positionOf(place, seed);
    const inside = position >= seed.from && position < seed.to;
    if (!inside && (place.anchor === 'first' ? place.offset > 0 : place.offset < 0)) return [];
    const isShared = (term: Term) =>
      values.some((value) => value.from !== seed.from && passes(testOf(term, corpus), value));
    return corpus
      .featuresAt(position)
      .filter(
        (feature) => feature && (!feature.startsWith('line=') || (place.anchor === 'first' && place.offset === 0)),
      )
      .map((feature) => ({ ...place, feature }))
      .filter((term) => !inside || !/^(?:word|line)=/.test(term.feature) || isShared(term));
  });
}

/** Of the terms just inside and just outside the slot, the pair that extracts the seed and most other values. */
function anchor(problem: SlotProblem, seed: Fragment): Pick<Slot, 'open' | 'close'> | undefined {
  const { corpus, values } = problem;
  const candidates = (anchor: Place['anchor'], offsets: number[]) =>
    termsAt(
      problem,
      seed,
      offsets.map((offset) => ({ anchor, offset })),
    ).filter(({ feature }) => ANCHORS[anchor].test(feature));
  const rarity = ({ feature }: Term) => 1 / (1 + corpus.frequency(corpus.idOf(feature)));
  const closed = candidates('last', [1, 0]).flatMap((close) => {
    const test = testOf(close, corpus);
    const endsFirst = ({ from, to }: Fragment) => {
      for (let end = from + 1; end < to; end++)
        if (passes(test, { from, to: end }) && corpus.isText(end - 1)) return false;
      return passes(test, { from, to });
    };
    return endsFirst(seed) ? [{ close, kept: values.filter(endsFirst) }] : [];
  });
  const best = maxBy(closed, ({ close, kept }) => kept.length + rarity(close));
  if (!best) return undefined;
  const open = maxBy(candidates('first', [-1, 0]), (term) => {
    const test = testOf(term, corpus);
    return best.kept.filter((value) => passes(test, value)).length + rarity(term);
  });
  return open && { open, close: best.close };
}

export function growSlot(problem: SlotProblem, seed: Fragment): Omit<Slot, 'field'> | undefined {
  const { corpus, least } = problem;
  const anchors = anchor(problem, seed);
  if (!anchors) return undefined;
  const terms: Term[] = [];
  const fillers = fillersOf({ ...anchors, terms }, corpus, problem.among);
  let [right, wrong] = [fillers.where(problem.isRight), fillers.where(problem.isWrong)];
  const candidates = termsAt(problem, seed, PLACES).map((term) => ({ term, test: testOf(term, corpus) }));
  while (!wrong.isEmpty && terms.length < MOST_TERMS) {
    const [rights, wrongs] = [right.count(), wrong.count()];
    const error = laplacianError(wrongs, rights + wrongs);
    const counted = candidates
      .map((candidate) => ({ ...candidate, kept: right.count(candidate.test) }))
      .sort((a, b) => b.kept - a.kept);
    const bestKeeping = (fewest: number) => {
      let [best, lowest]: [(typeof counted)[number] | undefined, number] = [undefined, error];
      for (const candidate of counted.filter(({ kept }) => kept >= fewest)) {
        const errors = wrong.count(candidate.test, (lowest * (candidate.kept + 1)) / (1 - lowest));
        const extended = laplacianError(errors, candidate.kept + errors);
        if (extended < lowest) [best, lowest] = [candidate, extended];
      }
      return best;
    };
    const best =
      error < GOOD_ENOUGH
        ? bestKeeping(rights)
        : (bestKeeping(Math.max(least, rights * BROAD_SHARE)) ?? bestKeeping(least));
    if (!best) break;
    terms.push(best.term);
    [right, wrong] = [right.where(best.test), wrong.where(best.test)];
  }
  return { ...anchors, terms };
}
