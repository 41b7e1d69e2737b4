import { countAll, meanBy } from '../../support/collections.ts';
import type { FieldSighting, Sighting } from './sighting.ts';
import { amountOf, type Traits } from './traits.ts';

/** A share, and how many pages it was measured on. The values of one page are not independent, so they count as one. */
export interface Rate {
  share: number;
  pages: number;
}

export function quantile(numbers: readonly number[], share: number): number {
  return numbers.toSorted((a, b) => a - b)[Math.round(share * (numbers.length - 1))] ?? 0;
}

/** By how many standard errors a share fell, with Agresti and Caffo's adjustment for small samples. */
export function sigmasOfFall(before: Rate, now: Rate): number {
  const adjusted = ({ share, pages }: Rate) => (share * pages + 1) / (pages + 2);
  const variance = (rate: Rate) => (adjusted(rate) * (1 - adjusted(rate))) / (rate.pages + 2);
  return (adjusted(before) - adjusted(now)) / Math.sqrt(variance(before) + variance(now));
}

export function columnOf(sightings: readonly Pick<Sighting, 'fields'>[], field: string): FieldSighting[] {
  return sightings.flatMap(({ fields }) => fields.find((other) => other.field === field) ?? []);
}

/** The share of a column's values that pass a test. */
export function rateOf(column: readonly FieldSighting[], test: (value: Traits) => boolean): Rate {
  const filled = column.filter(({ values }) => values.length);
  return {
    share: meanBy(filled, ({ values }) => meanBy(values, (value) => Number(test(value)))),
    pages: filled.length,
  };
}

export function textsOf(column: readonly FieldSighting[]): string[] {
  return column.flatMap(({ values }) => values.map(({ text }) => text));
}

export function varietyOf(texts: readonly string[]): number {
  return texts.length < 2 ? 0 : 1 - (Math.max(...countAll(texts).values()) - 1) / (texts.length - 1);
}

/** None unless nearly all of the texts are amounts. */
export function amountsOf(texts: readonly string[]): number[] {
  const amounts = texts.flatMap((text) => amountOf(text) ?? []);
  return amounts.length >= 0.8 * texts.length ? amounts : [];
}

export function percent(share: number): string {
  return `${Math.round(share * 100)}%`;
}
