/** A close look at what some rules gave on one page. Profiles and verdicts are both made of these. */
import type { Page, PageInfo } from '../../page/page.ts';
import { maxBy, meanBy } from '../../support/collections.ts';
import { hashOf } from '../../support/hash.ts';
import { valuesOf } from '../field-values.ts';
import type { FieldValues } from '../method.ts';
import { fitOf, fragmentsOf, type Fit, type Fragments } from './fragments.ts';
import { isFirm, TRAITS, type FieldProfile, type Profile, type SampleRecord, type Trait } from './profile.ts';
import { cellTraits, sameLabel, type Traits } from './traits.ts';

/** Of a list, how many records are looked at. */
const RECORDS_SEEN = 6;
const LONGEST_SAMPLE = 300;
/** Between this many pages of a large corpus are looked at, and twice as many. */
const PAGES_SEEN = 100;

export interface FieldSighting {
  field: string;
  /** The share of the page's records that have it. */
  fill: number;
  values: Traits[];
}

export interface Sighting {
  page: string;
  name: string;
  /** Which profile it is held against. */
  layout: number;
  fit: Fit;
  count: number;
  fields: FieldSighting[];
  records: SampleRecord[];
  /** The fields whose label is on the page, with a value or without. */
  labelled: string[];
}

export function sightFields(page: Page, records: readonly FieldValues[], fields: readonly string[]): FieldSighting[] {
  const isFilled = (record: FieldValues, field: string) => valuesOf(record, field).some(({ text }) => text);
  return fields.map((field) => {
    const filled = records.filter((record) => isFilled(record, field));
    const values = filled.slice(0, RECORDS_SEEN).map((record) => {
      const others = fields.flatMap((other) => (other === field ? [] : valuesOf(record, other)));
      const cell = valuesOf(record, field).filter(({ text }) => text);
      const traits = cellTraits(page, cell, others);
      return { ...traits, text: traits.text.slice(0, LONGEST_SAMPLE) };
    });
    return { field, fill: filled.length / (records.length || 1), values };
  });
}

export function sampleRecords(records: readonly FieldValues[], fields: readonly string[]): SampleRecord[] {
  return records
    .slice(0, RECORDS_SEEN)
    .map((record) =>
      fields
        .map((field) => ({ field, values: valuesOf(record, field).flatMap(({ text }) => text || []) }))
        .filter(({ values }) => values.join('').length <= LONGEST_SAMPLE),
    );
}

export function isUsual(field: FieldProfile, trait: Trait, value: Traits): boolean {
  const { usual } = field[trait];
  return trait === 'labels' ? usual.some((label) => sameLabel(label, value.labels)) : usual.includes(value[trait]);
}

/** From -1 for values that keep to none of the field's habits, through 0 for a blank, to 1. */
export function usualness(profile: Profile, { field, values }: FieldSighting): number {
  const known = profile.fields.find((other) => other.field === field);
  const firm = TRAITS.filter((trait) => known && isFirm(known[trait]));
  if (!known || !firm.length) return Math.sign(values.length);
  return meanBy(values, (value) => meanBy(firm, (trait) => (isUsual(known, trait, value) ? 1 : -1)));
}

/** How sure it is that the page is of a profile's layout, given what that layout's rules read on it. */
export function likeness(profile: Profile, fragments: Fragments, fields: FieldSighting[]): number {
  const { texts, markup } = fitOf(profile, fragments);
  return texts + markup + meanBy(fields, (field) => usualness(profile, field));
}

/** Holds the page against the likeliest of the profiles, or against that of `layout`. */
export function sight(
  page: Page,
  records: readonly FieldValues[],
  fieldNames: readonly string[],
  profiles: readonly (Profile | undefined)[],
  layout?: number,
): Sighting | undefined {
  const fragments = fragmentsOf(page);
  const fields = sightFields(page, records, fieldNames);
  layout ??= maxBy(profiles.keys(), (index) => (profiles[index] ? likeness(profiles[index], fragments, fields) : -1));
  const profile = profiles[layout ?? 0];
  if (!profile) return undefined;
  return {
    page: page.id,
    name: page.name,
    layout: layout ?? 0,
    fit: fitOf(profile, fragments),
    count: records.length,
    fields,
    records: sampleRecords(records, fieldNames),
    labelled: profile.fields.filter((field) => hasLabel(page, fragments, field)).map(({ field }) => field),
  };
}

function hasLabel(page: Page, { texts }: Fragments, { labels }: FieldProfile): boolean {
  const isThere = (label: string) =>
    label.endsWith(':') && (texts.has(label.slice(0, -1)) || page.text.includes(label));
  return isFirm(labels) && labels.usual.some(isThere);
}

/** One page in how many is looked at. A power of two, so that a few more pages leave cached results as they are. */
export function strideFor(pages: number): number {
  return 2 ** Math.max(0, Math.floor(Math.log2(pages / PAGES_SEEN)));
}

/** The same pages on any machine and in any order. They include those whose values a profile remembers. */
export function isSampled({ name }: PageInfo, stride: number, profiles: readonly (Profile | undefined)[]): boolean {
  if (parseInt(hashOf(name).slice(0, 8), 16) % stride === 0) return true;
  return profiles.some((profile) => profile?.samples.some(({ page }) => page === name));
}
