/** `auto` on plain text. */
import { groupBy, maxBy, sumBy } from '../../../support/collections.ts';
import type { Doubt, Method } from '../../method.ts';
import type { Corpus } from '../corpus.ts';
import { corpusOf, learnText, prepare, recordsOf, surestFirst } from '../text-method.ts';
import type { Guess } from '../rule-parts.ts';
import { clueReader } from './clues.ts';
import { probabilitiesOf, scoreOf } from './combiner.ts';
import { describeField } from './describe.ts';
import { learnField } from './learn.ts';
import { candidatesOf } from './panel.ts';
import { textRulesSchema, type FieldRules, type TextRules } from './rules.ts';

/** The least probability at which an answer is given. Where one answer is chosen among rivals, they share it. */
const LEAST = { one: 0.25, many: 0.4 };
const DOUBTFUL = { from: 0.1, to: 0.7 };

/** With probabilities, surest first. Where a page has one value, its mentions pool theirs. */
function guessesOf(rules: FieldRules, corpus: Corpus): Guess[] {
  const candidates = candidatesOf(rules.panels, corpus, corpus.ranges, rules);
  if (!candidates.length) return [];
  const read = clueReader(corpus, candidates);
  const scores = candidates.map((candidate) => scoreOf(rules.weights, (note) => read(candidate, note)));
  const probabilities = rules.many ? scores.flatMap((score) => probabilitiesOf([score])) : probabilitiesOf(scores);
  const guesses = candidates.map(({ from, to }, index) => ({ from, to, confidence: probabilities[index] }));
  if (rules.many) return guesses.sort(surestFirst);
  const confidence = (guess: Guess) => guess.confidence;
  return [...groupBy(guesses, (guess) => corpus.wording(guess)).values()]
    .map((mentions) => ({ ...maxBy(mentions, confidence)!, confidence: sumBy(mentions, confidence) }))
    .sort(surestFirst);
}

function doubtOf(rules: FieldRules, corpus: Corpus): Doubt[] {
  const guesses = guessesOf(rules, corpus);
  if (!rules.many && guesses[0]?.confidence > DOUBTFUL.to) return [];
  const unsure = guesses
    .filter(({ confidence }) => confidence > DOUBTFUL.from && confidence <= DOUBTFUL.to)
    .slice(0, 2);
  const reason = `The learners are unsure of ${rules.field} here.`;
  return unsure.length ? [{ field: rules.field, reason, values: unsure.map((guess) => corpus.valueOf(guess)) }] : [];
}

export const multistrategy = {
  rules: textRulesSchema,
  prepare,
  learn: (training, budget) =>
    learnText(training, budget, ({ fields }) => ({
      kind: 'text' as const,
      fields: fields.map((task) => learnField(task, budget)),
    })),
  extract(rules, page) {
    const corpus = corpusOf(page, rules.language);
    return recordsOf(corpus, rules, (field) =>
      guessesOf(field, corpus).filter(({ confidence }) => confidence >= (field.many ? LEAST.many : LEAST.one)),
    );
  },
  doubts(rules, page) {
    const corpus = corpusOf(page, rules.language);
    return rules.fields.flatMap((field) => doubtOf(field, corpus));
  },
  describe: ({ fields }) => fields.map(describeField),
} satisfies Method<TextRules>;
