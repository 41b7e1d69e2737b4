/** Turns labels as people type them into examples, in which every value has its span. */
import type { Page } from '../../page/page.ts';
import type { Value } from '../../page/span.ts';
import { valueAt } from '../../page/values.ts';
import { collapseSpace } from '../../page/visible-text.ts';
import { getOrSet, groupBy, unique } from '../../support/collections.ts';

import { quoted } from '../field-values.ts';
import type { Example, FieldValues } from '../method.ts';
import { align, type Slot } from './align.ts';
import { pageFinder } from './find-page.ts';
import { givenValues, isUnknown, labelProblem, type LabelProblem, type TypedLabel, type TypedValue } from './label.ts';
import { meritAmong } from './merit.ts';
import { occurrencesOf, type Occurrence } from './occurrences.ts';

export interface PlacedLabels {
  /** In the order in which the labels first name them. */
  fields: string[];
  examples: Example[];
  /** What was left out, and why. A value that is not on its page leaves its field unknown in that record. */
  problems: LabelProblem[];
}

const LIST_SEPARATORS = ['\n', '; ', '|'];

export function placeLabels(pages: readonly Page[], labels: readonly TypedLabel[]): PlacedLabels {
  const fields = unique(labels.flatMap(({ records }) => records.flatMap((record) => Object.keys(record))));
  const problems: LabelProblem[] = [];
  const drafts = [...labelsByPage(pages, labels, problems)].map(([page, label]) => ({
    page,
    label,
    slots: slotsOf(page, label, problems),
  }));
  const choices = drafts.flatMap(({ page, slots }) => slots.map((slot) => ({ ...slot, source: page.text })));
  const merits = new Map(
    [...groupBy(choices, ({ field }) => field)].map(([field, all]) => [field, meritAmong(field, all)]),
  );
  const examples = drafts.map(({ page, label, slots }) => {
    const weighed = slots.map((slot) => ({ ...slot, merit: merits.get(slot.field)! }));
    return exampleOf(page, label, fields, weighed);
  });
  return { fields, examples, problems };
}

function labelsByPage(pages: readonly Page[], labels: readonly TypedLabel[], problems: LabelProblem[]) {
  const find = pageFinder(pages);
  const byPage = new Map<Page, TypedLabel[]>();
  for (const label of labels) {
    const found = find(label.page);
    const page = found.length > 1 ? onlyHolder(found, label) : found[0];
    const cause = found.length ? `${found.length} pages have this name; give more of its path` : 'no such page';
    if (page) getOrSet(byPage, page, () => []).push(label);
    else problems.push(labelProblem(label.page, undefined, cause));
  }
  return new Map([...byPage].map(([page, all]) => [page, reconcile(all, problems)]));
}

/** Of pages with one name, the one that has the label's text. */
function onlyHolder(pages: Page[], { records }: TypedLabel): Page | undefined {
  const texts = records.flatMap((record) => Object.values(record).flat()).filter((value) => typeof value === 'string');
  const holders = pages.filter((page) => texts.every((text) => !text.trim() || occurrencesOf(page, text).length));
  return new Set(holders.map(({ hash }) => hash)).size === 1 ? holders[0] : undefined;
}

/** Stands for a field on which two labels of one page disagree. */
const DISPUTED = { start: -1, end: -1 };

/** Merges the labels of one page record by record. Where they disagree neither is believed, whichever came first. */
function reconcile(labels: TypedLabel[], problems: LabelProblem[]): TypedLabel {
  if (labels.length === 1) return labels[0];
  const { page } = labels[0];
  const count = Math.max(...labels.map(({ records }) => records.length));
  const short = labels.find(({ records, complete = true }) => complete && records.length < count);
  if (short) {
    const cause = `labelled twice, with ${short.records.length} and with ${count} records`;
    problems.push(labelProblem(page, undefined, cause));
  }
  const records = Array.from({ length: count }, (_, index) => {
    const versions = labels.flatMap(({ records }) => records.slice(index, index + 1));
    const merged = unique(versions.flatMap((record) => Object.keys(record))).map((field) => {
      const given = versions
        .filter((record) => Object.hasOwn(record, field))
        .map((record) => givenValues(record, field));
      const claims = unique(given.map((values) => (values.length ? values.map(quote).join(', ') : 'absent'))).sort();
      if (claims.length === 1) return [field, given[0]];
      problems.push(labelProblem(page, field, `labelled both as ${claims.join(' and as ')}`));
      return [field, DISPUTED];
    });
    return Object.fromEntries(merged) as TypedLabel['records'][number];
  });
  return {
    page,
    records,
    unknown: labels.flatMap(({ unknown = [] }) => unknown),
    complete: !short && labels.some(({ complete = true }) => complete),
  };
}

function quote(value: TypedValue): string {
  return typeof value === 'string' ? quoted(value) : `${value.start}–${value.end}`;
}

function slotsOf(page: Page, label: TypedLabel, problems: LabelProblem[]): Omit<Slot, 'merit'>[] {
  return label.records.flatMap((given, record) =>
    Object.keys(given).flatMap((field) =>
      givenValues(given, field)
        .flatMap((value) => membersOf(page, value))
        .flatMap((value) => {
          const occurrences = placesOf(page, value);
          if (occurrences.length) return [{ record, field, occurrences }];
          const what = typeof value === 'string' ? quote(value) : `the span ${quote(value)}`;
          if (value !== DISPUTED) problems.push(labelProblem(label.page, field, `${what} is not on the page`));
          return [];
        }),
    ),
  );
}

/** A sheet has no lists, so a cell's text that is not on the page may be several values that are. */
function membersOf(page: Page, value: TypedValue): TypedValue[] {
  const isOnPage = (text: string) => occurrencesOf(page, text).length > 0;
  if (typeof value !== 'string') return [value];
  const split = (separator: string) => value.split(separator).filter((member) => member.trim());
  const standsAlone = (text: string) => occurrencesOf(page, text).some(({ flushEnds }) => flushEnds === 2);
  // Lines that are each an element's whole text are a list even where they follow one another.
  if (value.trim().includes('\n') && split('\n').every(standsAlone)) return split('\n');
  if (isOnPage(value)) return [value];
  return LIST_SEPARATORS.map(split).find((members) => members.length > 1 && members.every(isOnPage)) ?? [value];
}

function placesOf(page: Page, value: TypedValue): Occurrence[] {
  if (typeof value === 'string') return occurrencesOf(page, value);
  const { start, end, text } = value;
  const there = start >= 0 && start <= end && end <= page.text.length ? valueAt(page, value) : undefined;
  // A quoted span that no longer says the same was made on another copy of the page.
  if (text?.trim() && there?.text !== collapseSpace(text)) return occurrencesOf(page, text);
  return there ? [{ ...there, node: page.tree.root, hidden: false, flushEnds: 2, splitsWord: false }] : [];
}

function exampleOf(page: Page, label: TypedLabel, fields: string[], slots: Slot[]): Example {
  const { complete = true } = label;
  const isAbsent = (given: TypedLabel['records'][number], field: string) =>
    !givenValues(given, field).length && !isUnknown(label, given, field);
  const placement = align(slots);
  const byRecord = groupBy(slots, ({ record }) => record);
  const records = label.records.map((given, index) => {
    const placed = (field: string) =>
      (byRecord.get(index) ?? [])
        .filter((slot) => slot.field === field)
        .map((slot): Value => (({ text, start, end }) => ({ text, start, end }))(placement.get(slot)!))
        .sort((a, b) => a.start - b.start);
    const known = fields.filter((field) => placed(field).length || isAbsent(given, field));
    return Object.fromEntries(known.map((field) => [field, placed(field)]));
  });
  const typed = fields.filter((field) =>
    label.records.some((given) => givenValues(given, field).some((value) => typeof value === 'string')),
  );
  const found = records.filter((record) => Object.values(record).flat().length);
  const lost = label.records.some(
    (given, index) => !byRecord.has(index) && fields.some((f) => givenValues(given, f).length),
  );
  return { page, records: inPageOrder(found), complete: complete && !lost, typed };
}

/** By where each record's last value starts, which records that share a heading do not share. */
export function inPageOrder(records: FieldValues[]): FieldValues[] {
  const startsOf = (record: FieldValues) => Object.values(record).flatMap((values) => values.map(({ start }) => start));
  const keyed = records.map((record) => ({ record, starts: startsOf(record).sort((a, b) => b - a) }));
  const compare = (a: number[], b: number[]) => a.map((start, i) => start - (b[i] ?? 0)).find(Boolean) ?? 0;
  return keyed.sort((a, b) => compare(a.starts, b.starts)).map(({ record }) => record);
}
