/** Labels as the text learners take them: for each field, the fragments that are its values and those that are not. */
import { languageOf, loadTagger, type Language } from '../../language/index.ts';
import type { Span } from '../../page/span.ts';
import { textOf } from '../../page/visible-text.ts';
import { meanBy, unique } from '../../support/collections.ts';
import { own, valuesOf } from '../field-values.ts';
import { spend } from '../learning/covering.ts';
import { tokenRange } from '../learning/tokens.ts';
import type { Budget, Example, Training } from '../method.ts';
import { Corpus, type Fragment } from './corpus.ts';
import { isTag } from './attributes.ts';
import { readDocument } from './features.ts';
import { Fragments, inPageOrder, isAmong, keyOf, not } from './fragments.ts';
import { LONGEST_VALUE } from './rule-parts.ts';

const LANGUAGE_SAMPLE = { pages: 20, characters: 20_000 };

export interface FieldTask {
  corpus: Corpus;
  field: string;
  /** Whether a page has several different values, and not one that it may repeat. */
  many: boolean;
  /** The most tokens that a value is taken to have. */
  longest: number;
  /** The stretches in which somebody has said what the field's values are, at most one a document. */
  known: Fragment[];
  values: Fragment[];
  /** Unlabelled repeats of a page's value, which are neither right nor wrong. */
  repeats: Fragment[];
}

export type LabelledRecord = (Fragment & { field: string })[];

export interface Task {
  corpus: Corpus;
  language: Language;
  /** Whether a page holds several records. */
  list: boolean;
  /** Those with a value that can be learnt. */
  fields: FieldTask[];
  /** Each with its values in page order. */
  records: LabelledRecord[];
}

export async function taskOf({ fields, examples }: Training, budget: Budget): Promise<Task> {
  const sampled = examples.slice(0, LANGUAGE_SAMPLE.pages).map(({ page }) => visibleSample(page));
  const language = languageOf(sampled.join(' '));
  const tag = await loadTagger(language);
  const corpus = new Corpus(
    examples.map(({ page }, done) => {
      spend(budget, 'Reading words', done, examples.length);
      return readDocument(page, tag);
    }),
  );
  const list = examples.some(({ records, complete }) => records.length > (complete ? 1 : 0));
  const byPage = examples.map(({ records }, index) =>
    records.map((record) =>
      fields
        .flatMap((field) =>
          valuesOf(record, field).flatMap((value) =>
            fragmentOf(corpus, index, value).map((found) => ({ ...found, field })),
          ),
        )
        .sort(inPageOrder),
    ),
  );
  const tasks = fields.map((field) => fieldTask(corpus, field, examples, byPage, list));
  return { corpus, language, list, fields: tasks.filter(({ values }) => values.length), records: byPage.flat() };
}

function visibleSample(page: Example['page']): string {
  return (page.kind === 'text' ? page.text : textOf(page.tree.root)).slice(0, LANGUAGE_SAMPLE.characters);
}

/** None for a value inside a tag, or one that is too long. */
function fragmentOf(corpus: Corpus, document: number, span: Span): Fragment[] {
  const { tokens } = corpus.documents[document];
  let [from, to] = tokenRange(tokens, span);
  while (from < to && isTag(tokens[from])) from++;
  while (from < to && isTag(tokens[to - 1])) to--;
  const first = corpus.ranges[document].from;
  return from < to && to - from <= LONGEST_VALUE ? [{ from: first + from, to: first + to }] : [];
}

function fieldTask(
  corpus: Corpus,
  field: string,
  examples: Example[],
  byPage: LabelledRecord[][],
  list: boolean,
): FieldTask {
  const [known, values, repeats, variety]: [Fragment[], Fragment[], Fragment[], number[]] = [[], [], [], []];
  for (const [index, { records, complete, rejected }] of examples.entries()) {
    const labelled = byPage[index].flat();
    const found = [
      ...new Map(labelled.filter((value) => value.field === field).map((value) => [keyOf(value), value])).values(),
    ];
    const unsaid = records.findIndex((record) => !own(record, field));
    if (unsaid >= 0 && !found.length) continue;
    const { from, to } = corpus.ranges[index];
    const whole = complete && unsaid < 0;
    const last = (unsaid < 0 ? labelled : found).reduce((end, value) => Math.max(end, value.to), from);
    known.push({ from, to: whole ? to : last });
    values.push(...found);
    if (found.length) variety.push(unique(found.map((value) => gistOf(corpus, value))).length);
    const refused = (own(rejected, field) ?? []).flatMap((span) => fragmentOf(corpus, index, span));
    const judged = new Set([...found, ...refused].map(keyOf));
    if (!list)
      repeats.push(
        ...found.flatMap((value) => repeatsOf(corpus, value)).filter((repeat) => !judged.has(keyOf(repeat))),
      );
  }
  const many = list || meanBy(variety, (count) => Number(count > 1)) >= 0.5;
  return { corpus, field, many, longest: longestExpected(values), known, values, repeats };
}

/** Mentions of one value differ in their details, as "3 pm" and "3:00 p.m." do, but tend to start alike. */
function gistOf(corpus: Corpus, { from }: Fragment): string {
  return corpus.wording({ from, to: from + 1 });
}

/** The fewer the values, the likelier that others are longer. */
function longestExpected(values: Fragment[]): number {
  const longest = values.reduce((most, { from, to }) => Math.max(most, to - from), 0);
  return Math.min(LONGEST_VALUE, Math.ceil(longest * (1 + 2 / Math.max(1, values.length))) + 2);
}

function repeatsOf(corpus: Corpus, value: Fragment): Fragment[] {
  const index = corpus.documentAt(value.from);
  const [{ attributes }, { from: first }] = [corpus.documents[index], corpus.ranges[index]];
  const words = attributes.slice(value.from - first, value.to - first);
  const repeats: Fragment[] = [];
  for (let start = 0; start + words.length <= attributes.length; start++) {
    if (attributes[start].word !== words[0].word) continue;
    if (words.every(({ word }, offset) => attributes[start + offset].word === word)) {
      repeats.push({ from: first + start, to: first + start + words.length });
    }
  }
  return repeats;
}

/** The task on some of its documents, each picked by its rank among them. */
export function partOf(task: FieldTask, keep: (rank: number) => boolean): FieldTask {
  const known = task.known.filter((_, rank) => keep(rank));
  const kept = new Set(known.map(({ from }) => task.corpus.documentAt(from)));
  return { ...task, known, values: task.values.filter(({ from }) => kept.has(task.corpus.documentAt(from))) };
}

/** The positive and negative examples. */
export function examplesOf({ corpus, known, longest, values, repeats }: FieldTask): {
  right: Fragments;
  wrong: Fragments;
} {
  const all = Fragments.within(corpus, known, longest);
  return { right: all.where(isAmong(values)), wrong: all.where(not(isAmong([...values, ...repeats]))) };
}

const VALUES_TO_EXPECT_REPEATS = 12;

/** How many values a rule must cover. Where there are many, a rule for one alone has only memorised it. */
export function leastSupport({ values }: FieldTask): number {
  return values.length < VALUES_TO_EXPECT_REPEATS ? 1 : 2;
}
