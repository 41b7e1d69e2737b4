import type { Page } from '../page/page.ts';
import { InputError } from '../support/errors.ts';
import { sample } from '../support/random.ts';
import type { Run } from '../support/run.ts';
import { withProfile } from './drift/make-profile.ts';
import type { LabelProblem, TypedLabel } from './labels/label.ts';
import { placeLabels } from './labels/place.ts';
import { loadMethod } from './load-method.ts';
import type { MethodName } from './method-names.ts';
import type { Example, Learned, Training } from './method.ts';
import { wrapperOf, type Wrapper } from './wrapper.ts';

export const DEFAULT_SECONDS = 60;
const UNLABELLED_PAGES = 60;

export interface LearnOptions extends Run {
  /** `auto` by default. */
  method?: MethodName;
  /** How long the method may search. */
  seconds?: number;
}

/** A wrapper, or why the method has none. */
export type Learning = { kind: 'learned'; wrapper: Wrapper } | Exclude<Learned<never>, { kind: 'learned' }>;

/** Adds a seeded sample of the other pages. The examples are sorted, so the order of the labels never matters. */
export function trainingOf(fields: string[], examples: readonly Example[], pages: readonly Page[]): Training {
  const labelled = new Set(examples.map(({ page }) => page.id));
  const others = pages.filter(({ id }) => !labelled.has(id));
  const key = ({ page }: Example) => `${page.name}\0${page.id}`;
  const sorted = examples.toSorted((a, b) => (key(a) < key(b) ? -1 : 1));
  return { fields, examples: sorted, unlabelled: sample(others, UNLABELLED_PAGES) };
}

/** Runs one method on labels that are already placed. */
export async function learnFromTraining(training: Training, options: LearnOptions = {}): Promise<Learning> {
  const { method: name = 'auto', seconds = DEFAULT_SECONDS, signal, progress } = options;
  const method = await loadMethod(name);
  const learned = await method.learn(training, { signal, progress, deadline: performance.now() + seconds * 1000 });
  if (learned.kind !== 'learned') return learned;
  return { kind: 'learned', wrapper: wrapperOf(name, learned.fields ?? training.fields, learned.rules) };
}

/**
 * Learns a wrapper from labels of some of the pages; the rest help to choose between rules.
 * `problems` lists the labels that could not be used. Throws an InputError if that is all of them.
 */
export async function learnWrapper(
  pages: readonly Page[],
  labels: readonly TypedLabel[],
  options: LearnOptions = {},
): Promise<Learning & { problems: LabelProblem[] }> {
  const { fields, examples, problems } = placeLabels(pages, labels);
  const placed = examples.some(({ records }) => records.some((record) => Object.values(record).flat().length));
  if (!placed && (labels.length || options.method !== 'shopbot')) {
    throw new InputError(['no label has a value to learn from', ...problems.map(({ message }) => message)].join('\n'));
  }
  const training = trainingOf(fields, examples, pages);
  const learning = await learnFromTraining(training, options);
  if (learning.kind !== 'learned') return { ...learning, problems };
  const first = training.examples.map(({ page }) => page);
  return { kind: 'learned', wrapper: await withProfile(learning.wrapper, pages, { ...options, first }), problems };
}
