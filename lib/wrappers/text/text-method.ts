/** What the text learners share as methods: reading a page, and making records of the fragments that rules find. */

import { loadTagger, type Language, type Tagger } from '../../language/index.ts';
import type { Page } from '../../page/page.ts';
import { groupBy } from '../../support/collections.ts';
import { counted } from '../../support/strings.ts';
import { withinBudget } from '../learning/covering.ts';
import type { Budget, FieldValues, Learned, RuleDescription, Training } from '../method.ts';
import { Corpus, type Fragment } from './corpus.ts';
import { readDocument } from './features.ts';
import { Fragments, inPageOrder } from './fragments.ts';
import { LONGEST_VALUE, type Guess } from './rule-parts.ts';
import { taskOf, type FieldTask, type Task } from './task.ts';

export type FieldInfo = Pick<FieldTask, 'field' | 'many' | 'longest'>;

export const infoOf = ({ field, many, longest }: FieldInfo): FieldInfo => ({ field, many, longest });

const taggers = new Map<Language, Tagger>();

export async function prepare({ language }: { language: Language }): Promise<void> {
  taggers.set(language, await loadTagger(language));
}

/** A page as a corpus of one. `prepare` must have run. */
export function corpusOf(page: Page, language: Language): Corpus {
  return new Corpus([readDocument(page, taggers.get(language)!)]);
}

export const fragmentsOf = (corpus: Corpus, longest: number): Fragments =>
  Fragments.within(corpus, corpus.ranges, longest);

/** Runs a learner on the labels, and adds what every text method's rules say about pages. */
export function learnText<Own>(
  training: Training,
  budget: Budget,
  learn: (task: Task) => Own,
): Promise<Learned<{ language: Language; list: boolean } & Own>> {
  return withinBudget(async () => {
    const task = await taskOf(training, budget);
    if (!task.fields.length) {
      return {
        kind: 'not-applicable',
        reason: `It finds phrases of up to ${LONGEST_VALUE} words in a page's text, and no label is one.`,
      };
    }
    await prepare(task);
    return { kind: 'learned', rules: { language: task.language, list: task.list, ...learn(task) } };
  });
}

/** The surest of the items, and each next surest that overlaps none before it. */
export function withoutOverlaps<Item>(surestFirst: readonly Item[], fragmentsIn: (item: Item) => Fragment[]): Item[] {
  const taken = new Set<number>();
  return surestFirst.filter((item) => {
    const positions = fragmentsIn(item).flatMap(({ from, to }) =>
      Array.from({ length: to - from }, (_, offset) => from + offset),
    );
    if (positions.some((position) => taken.has(position))) return false;
    for (const position of positions) taken.add(position);
    return true;
  });
}

/** Of equally sure guesses the first comes first, and of those that start together the longest. */
export const surestFirst = (a: Guess, b: Guess): number =>
  b.confidence - a.confidence || a.from - b.from || b.to - a.to;

export function recordOf(corpus: Corpus, values: readonly (Fragment & { field: string })[]): FieldValues {
  const byField = groupBy(values, ({ field }) => field);
  return Object.fromEntries([...byField].map(([field, found]) => [field, found.map((value) => corpus.valueOf(value))]));
}

/** Records from each field's guesses. On a list page a new record starts wherever a field comes round again. */
export function recordsOf<Field extends FieldInfo>(
  corpus: Corpus,
  { list, fields }: { list: boolean; fields: Field[] },
  guess: (field: Field) => Guess[],
): FieldValues[] {
  const values = fields.flatMap((info) => {
    const guesses = guess(info).sort(surestFirst);
    const chosen = info.many ? withoutOverlaps(guesses, (one) => [one]) : guesses.slice(0, 1);
    return chosen.map((value) => ({ ...value, field: info.field }));
  });
  const records: (typeof values)[] = [];
  for (const value of values.sort(inPageOrder)) {
    const open = records.at(-1);
    if (!open || (list && open.some(({ field }) => field === value.field))) records.push([value]);
    else open.push(value);
  }
  return records.map((record) => recordOf(corpus, record));
}

export function describeRules<Rule>(
  subject: string,
  rules: Rule[],
  notation: (rule: Rule) => string,
  legend: string,
): RuleDescription {
  if (!rules.length) return { subject, text: 'No rule was accurate enough. Label more pages.' };
  return {
    subject,
    text: `${counted(rules.length, 'rule')}. ${legend}`,
    notation: rules.map(notation).join('\n').trimEnd(),
  };
}
