import type { Page } from '../../page/page.ts';
import type { Value } from '../../page/span.ts';
import { messageOf } from '../../support/errors.ts';
import type { Run } from '../../support/run.ts';
import { counted } from '../../support/strings.ts';
import { extractorOf, type Extractor } from '../../wrappers/apply.ts';
import { quoted, valuesOf } from '../../wrappers/field-values.ts';
import { labelProblem, type LabelProblem } from '../../wrappers/labels/label.ts';
import { learnFromTraining, trainingOf, type Learning } from '../../wrappers/learn.ts';
import type { Example } from '../../wrappers/method.ts';
import { withSelector } from '../../wrappers/selector.ts';
import type { Wrapper } from '../../wrappers/wrapper.ts';
import type { FitContext } from '../step.ts';
import { baselineOf, type Baseline } from './drift.ts';
import { fieldsOf, type Lesson } from './params.ts';
import { pairRecords, spansOfProposed } from './rows.ts';
import { siteExamples, type SiteLesson } from './site-labels.ts';

export interface SiteModel {
  wrapper?: Wrapper;
  /** Why the method has no wrapper for the labels. Neither is set for a site with nothing to learn from. */
  failure?: Exclude<Learning, { kind: 'learned' }>;
  /** The labels that teach the site, by their page's name and hash, with the id of the page that was read. */
  taught: { page: string; hash: string; id: string }[];
  problems: LabelProblem[];
  /** What the pages are checked against, if there is a wrapper. */
  baseline?: Baseline;
}

export async function fitSite(pages: Page[], lesson: SiteLesson, context: FitContext): Promise<SiteModel> {
  const { taught, problems } = siteExamples(pages, context.pinned, lesson.labels, lesson.elsewhere);
  const examples = taught.map(({ example }) => example);
  const learnt = await learnSite(examples, pages, lesson, context);
  // A learner for running text is not expected to give back each of its labels.
  const exact = examples.filter(({ page }) => page.kind !== 'text');
  const extract = learnt.wrapper && (await extractorOf(learnt.wrapper));
  const fields = learnt.wrapper?.fields ?? [];
  return {
    ...learnt,
    baseline: extract && baselineOf(taught, { pages, pinned: context.pinned, fields, extract }),
    taught: taught.map(({ label: { page, hash }, example }) => ({ page, hash, id: example.page.id })),
    problems: [...problems, ...learnt.problems, ...(extract ? exact.flatMap((one) => misreadings(one, extract)) : [])],
  };
}

/** A wrapper for the fields that have a labelled value or a selector. */
export async function learnSite(
  examples: Example[],
  pages: Page[],
  lesson: Lesson,
  { signal, progress }: Run = {},
): Promise<Omit<SiteModel, 'taught'>> {
  const { method, seconds, selectors } = lesson;
  const records = examples.flatMap((example) => example.records);
  const fields = fieldsOf(lesson).filter((field) => records.some((record) => valuesOf(record, field).length));
  if (!fields.length && method !== 'shopbot') return { problems: [] };
  const learning = await learnFromTraining(trainingOf(fields, examples, pages), { method, seconds, signal, progress });
  if (learning.kind !== 'learned') return { failure: learning, problems: [] };
  let { wrapper } = learning;
  const problems: LabelProblem[] = [];
  for (const { site, field, selector } of selectors) {
    try {
      wrapper = withSelector(wrapper, field, selector);
    } catch (error) {
      problems.push(labelProblem(site, field, messageOf(error)));
    }
  }
  return { wrapper, problems };
}

export function quotedAll(values: readonly Pick<Value, 'text'>[]): string {
  return values.map(({ text }) => quoted(text)).join(', ') || 'nothing';
}

/** Labels that the rules do not give back, at most one a field: other labels, or a selector, say otherwise. */
function misreadings({ page, records, complete }: Example, extract: Extractor): LabelProblem[] {
  const found = extract(page);
  const isSingle = records.length === 1 && found.length === 1;
  const pairs = isSingle ? [0] : pairRecords(records.map(spansOfProposed), found.map(spansOfProposed));
  const problems = new Map<string | undefined, string>();
  records.forEach((record, index) => {
    for (const [field, values] of Object.entries(record)) {
      const given = valuesOf(found[pairs[index]] ?? {}, field);
      if (problems.has(field) || sameTexts(values, given)) continue;
      const said = values.length ? `labelled as ${quotedAll(values)}` : 'marked absent';
      problems.set(field, `${said}, but the rules give ${quotedAll(given)}; another label may contradict this one`);
    }
  });
  if (complete && found.length > records.length) {
    problems.set(undefined, `labelled with ${counted(records.length, 'row')}, but the rules find ${found.length}`);
  }
  return [...problems].map(([field, cause]) => labelProblem(page.name, field, cause));
}

export function sameTexts(ours: readonly Value[], theirs: readonly Value[]): boolean {
  return ours.length === theirs.length && ours.every(({ text }, index) => text === theirs[index].text);
}
