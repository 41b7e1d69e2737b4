/** The term-space learner: naive Bayes over the tokens in and around a fragment, each weighed against its frequency at large. */
import { getOrSet, increment } from '../../../support/collections.ts';
import type { Corpus, Fragment } from '../corpus.ts';
import { ATTRIBUTES, type Attribute } from '../attributes.ts';
import { PLACES, positionOf, type Place } from '../fragments.ts';
import type { FieldTask } from '../task.ts';
import type { FieldInfo } from '../text-method.ts';
import type { Guess } from '../rule-parts.ts';
import { tableOf, weightsOf, type Weights } from './weights.ts';

const columnsOf = (...attributes: Attribute[]) => attributes.map((attribute) => ATTRIBUTES.indexOf(attribute));
const AT_EDGE = columnsOf('word', 'type', 'kind', 'opens', 'closes', 'before', 'after', 'line');
const ELSEWHERE = columnsOf('word', 'type', 'class');
const columnsAt = ({ offset }: Place) => (offset ? ELSEWHERE : AT_EDGE);

export const nameOf = ({ anchor, offset }: Place): string => `${anchor}${offset > 0 ? '+' : ''}${offset || ''}`;

/** Added to every token's count, so that a word seen once is not taken for proof. */
const PRIOR_COUNT = 10;
const SLIGHTEST = 0.3;
const FAINTEST = 0.01;
const STARTS = 16;
const ENDS_PER_START = 3;
/** On a page of many values, a start is tried for each so many tokens. */
const TOKENS_PER_START = 4;
/** The lead in score that makes one fragment e times likelier than another. Naive Bayes counts its evidence many times over. */
const TEMPERATURE = 4;

export function learnTermSpace({ corpus, values }: FieldTask): Weights {
  const counts = new Map<string, Map<string, number>>();
  const count = (group: string, position: number, columns: number[], amount = 1) => {
    const features = corpus.featuresAt(position);
    for (const column of columns)
      if (features[column])
        increment(
          getOrSet(counts, group, () => new Map()),
          features[column],
          amount,
        );
  };
  for (const value of values) {
    for (const place of PLACES) count(nameOf(place), positionOf(place, value), columnsAt(place));
    for (let position = value.from; position < value.to; position++)
      count('inside', position, ELSEWHERE, 1 / (value.to - value.from));
  }
  const expected = (feature: string) =>
    (values.length * (corpus.frequency(corpus.idOf(feature)) + PRIOR_COUNT)) / corpus.size;
  return weightsOf(counts, (seen, feature) => Math.log1p(seen / (expected(feature) + values.length / 200)), SLIGHTEST);
}

/** The likeliest fragments of each range, each with its likelihood against that of the best. */
export function guessByTermSpace(
  weights: Weights,
  corpus: Corpus,
  ranges: Fragment[],
  { longest, many }: FieldInfo,
): Guess[] {
  const scorer = (group: string, columns: number[]) => {
    const row = tableOf(weights).get(group);
    const byId = Float32Array.from(corpus.features, (feature) => row?.get(feature) ?? 0);
    return (position: number) => {
      let score = 0;
      for (const column of columns) score += byId[corpus.cells[position * ATTRIBUTES.length + column]];
      return score;
    };
  };
  const edgeScorer = (anchor: Place['anchor']) => {
    const parts = PLACES.filter((place) => place.anchor === anchor).map((place) => ({
      ...place,
      score: scorer(nameOf(place), columnsAt(place)),
    }));
    return (position: number) => parts.reduce((sum, { offset, score }) => sum + score(position + offset), 0);
  };
  const [first, last, inside] = [edgeScorer('first'), edgeScorer('last'), scorer('inside', ELSEWHERE)];
  const fragmentsFrom = (from: number, opening: number, limit: number) => {
    const scored = [];
    for (let to = from + 1, sum = 0; to <= Math.min(from + longest, limit); to++) {
      sum += inside(to - 1);
      if (corpus.isText(to - 1))
        scored.push({ from, to, score: opening + last(to - 1) + sum / (to - from) - Math.log(to - from) });
    }
    return highest(scored, ENDS_PER_START);
  };
  return ranges.flatMap((range) => {
    const starts = [];
    for (let from = range.from; from < range.to; from++)
      if (corpus.isText(from)) starts.push({ from, score: first(from) });
    const tried = highest(starts, STARTS + (many ? starts.length / TOKENS_PER_START : 0));
    const guesses = asConfidences(tried.flatMap(({ from, score }) => fragmentsFrom(from, score, range.to)));
    return many ? guesses : guesses.filter(({ confidence }) => confidence >= FAINTEST);
  });
}

function highest<T extends { score: number }>(items: T[], count: number): T[] {
  return items.sort((a, b) => b.score - a.score).slice(0, count);
}

function asConfidences(scored: (Fragment & { score: number })[]): Guess[] {
  const top = scored.reduce((most, { score }) => Math.max(most, score), -Infinity);
  return scored.map(({ from, to, score }) => ({ from, to, confidence: Math.exp((score - top) / TEMPERATURE) }));
}
