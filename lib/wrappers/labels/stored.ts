/** Between a notebook's labels, examples to learn from, and labels as people type them. */
import type { Page } from '../../page/page.ts';
import { sameSpan, type Value } from '../../page/span.ts';
import { getOrSet, groupBy, unique } from '../../support/collections.ts';
import { quoted } from '../field-values.ts';
import type { Example } from '../method.ts';
import { labelProblem, type FieldLabel, type LabelProblem, type PageLabel, type TypedLabel } from './label.ts';
import { inPageOrder, placeLabels, type PlacedLabels } from './place.ts';

export interface StoredOptions {
  /** Leaves out the fields that fail it, which makes them unknown: accepted proposals, say, when testing a method. */
  keep?: (field: FieldLabel) => boolean;
}

/**
 * A notebook's labels as examples. A label's page is the one of its name and hash.
 * If that page has changed since, the quoted text is looked for afresh.
 */
export function examplesOf(
  pages: readonly Page[],
  labels: readonly PageLabel[],
  { keep }: StoredOptions = {},
): PlacedLabels {
  const byName = groupBy(pages, ({ name }) => name);
  const fields = unique(labels.flatMap(({ records }) => records.flat().map(({ field }) => field)));
  const problems: LabelProblem[] = [];
  const examples = labels.flatMap((stored) => {
    const label = keep ? only(stored, keep) : stored;
    const page = byName.get(label.page)?.find(({ hash }) => hash === label.hash);
    if (page) return [exampleOf(page, label, problems)];
    const moved = placeLabels(byName.get(label.page) ?? [], [typedLabelOf(label, fields)]);
    problems.push(...moved.problems);
    return moved.examples;
  });
  return { fields, examples, problems };
}

function only(label: PageLabel, keep: (field: FieldLabel) => boolean): PageLabel {
  const records = label.records.map((record) => record.filter(keep));
  return { ...label, records, complete: label.complete && records.every((record) => record.length) };
}

function exampleOf(page: Page, label: PageLabel, problems: LabelProblem[]): Example {
  const rejected = new Map<string, Value[]>();
  const values = label.records.flat().flatMap(({ field, values }) => values.map((value) => ({ field, ...value })));
  for (const { field, ...span } of label.rejected) {
    if (values.some((value) => value.field === field && sameSpan(value, span))) {
      const cause = `${quoted(span.text)} is both labelled and rejected; the label is kept`;
      problems.push(labelProblem(label.page, field, cause));
    } else getOrSet(rejected, field, () => []).push(span);
  }
  const records = label.records
    .filter((record) => record.length)
    .map((record) =>
      Object.fromEntries(record.map(({ field, values }) => [field, values.toSorted((a, b) => a.start - b.start)])),
    );
  const clicked = new Set(label.records.flat().flatMap(({ field, origin }) => (origin === 'typed' ? [] : field)));
  return {
    page,
    records: inPageOrder(records),
    complete: label.complete,
    rejected: Object.fromEntries(rejected),
    typed: unique(values.map(({ field }) => field)).filter((field) => !clicked.has(field)),
  };
}

/** An example as a notebook stores it. Use it on what `placeLabels` gives to import labels. */
export function pageLabelOf({ page, records, complete, typed = [] }: Example): PageLabel {
  const fieldsOf = (record: Example['records'][number]) =>
    Object.entries(record).map(([field, values]): FieldLabel => ({
      field,
      values: values.map(({ start, end, text }) => ({ start, end, text })),
      origin: typed.includes(field) ? 'typed' : 'clicked',
    }));
  return { page: page.name, hash: page.hash, records: records.map(fieldsOf), complete, rejected: [] };
}

/** For export; `fields` are all the table's. Spans keep their text, so that the label still holds on another copy of the page. */
export function typedLabelOf({ page, records, complete }: PageLabel, fields: readonly string[] = []): TypedLabel {
  const named = unique([...fields, ...records.flat().map(({ field }) => field)]);
  const unknown = named.filter((field) => records.some((record) => record.every((label) => label.field !== field)));
  const cellOf = ({ values, origin }: FieldLabel) => {
    const typed = values.map((value) => (origin === 'typed' ? value.text : value));
    return typed.length > 1 ? typed : (typed[0] ?? null);
  };
  return {
    page,
    records: records.map((record) => Object.fromEntries(record.map((label) => [label.field, cellOf(label)]))),
    complete,
    ...(unknown.length && { unknown }),
  };
}
