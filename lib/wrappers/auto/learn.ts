/** `auto` on HTML and XML: many candidate rules from the labels, ranked by how they behave on the other pages. */
import type { Page } from '../../page/page.ts';
import { shuffled } from '../../support/random.ts';
import { checkpoint } from '../../support/run.ts';
import { own } from '../field-values.ts';
import type { Budget, Example, Learned, Training } from '../method.ts';
import { isLabelledAsList, isListOfOne } from './is-list.ts';
import { learnField } from './learn-field.ts';
import { learnRecords } from './learn-records.ts';
import { ListTrials } from './list-trials.ts';
import { viewOf } from './page-view.ts';
import { remembered } from './remembered.ts';
import type { FieldRule, MarkupRules } from './rules.ts';
import { pageScope } from './scopes.ts';
import { Site, type Trial } from './task.ts';

/** The unlabelled pages that are read: as many as fit in these bytes, within these bounds. */
const SAMPLE = { bytes: 2.5e6, least: 10, most: 24 };
/** A page of a list has many records to learn from. */
const LIST_SAMPLE = { bytes: 6e5, least: 9, most: 20 };

export function learnMarkup({ fields, examples, unlabelled }: Training, budget: Budget): Learned<MarkupRules> {
  const markup = unlabelled.filter(({ kind }) => kind !== 'text');
  const others = boundedSample(markup, isLabelledAsList(examples) ? LIST_SAMPLE : SAMPLE);
  const isList = isLabelledAsList(examples) || isListOfOne(examples, others);
  const site = new Site(
    [...examples.map(({ page }) => page), ...others].map(({ tree }) => viewOf(tree)),
    examples,
  );
  checkpoint(budget, 'Learning rules', 0, fields.length);
  const records = isList ? learnRecords(fields, examples, others, site) : undefined;
  const list = records && new ListTrials(records, fields, examples, others);
  const rules: FieldRule[] = [];
  for (const field of fields) {
    checkpoint(budget, 'Learning rules', rules.length, fields.length);
    if (performance.now() > budget.deadline) {
      return { kind: 'out-of-time', reason: `It had learnt ${rules.length} of ${fields.length} fields.` };
    }
    const place = list?.placeOf(field);
    const trials = list && place ? list.trialsOf(field, place) : pageTrials(field, examples, others);
    rules.push({
      field,
      ...(place && { place }),
      ...remembered(`field ${field}`, trials, site, () => learnField(trials, site)),
    });
  }
  return { kind: 'learned', rules: { kind: 'markup', ...(records && { records }), fields: rules } };
}

function boundedSample(pages: Page[], { bytes, least, most }: typeof SAMPLE): Page[] {
  let total = 0;
  return shuffled(pages).filter(({ size }, index) => ((total += size) < bytes && index < most) || index < least);
}

function pageTrials(field: string, examples: Example[], others: Page[]): Trial[] {
  const trialOf = (page: Page) => ({ ...pageScope(viewOf(page.tree)), page, field });
  const labelled = examples.map(({ page, records, complete, typed, rejected }) => ({
    ...trialOf(page),
    wanted: !records.length && complete ? [] : own(records[0], field),
    typed: typed?.includes(field),
    rejected: own(rejected, field),
  }));
  return [...labelled, ...others.map(trialOf)];
}
