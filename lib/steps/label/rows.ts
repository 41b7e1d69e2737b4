/** Lines up a page's labelled records with those that the rules propose. Safe to import in the browser. */
import { contains, overlaps, type Span, type Value } from '../../page/span.ts';
import { countAll } from '../../support/collections.ts';
import type { FieldLabel } from '../../wrappers/labels/label.ts';
import type { FieldValues } from '../../wrappers/method.ts';

export interface PageRow {
  /** Its place among the label's records, if it is one. */
  index?: number;
  labelled: FieldLabel[];
  proposed: FieldValues;
}

export const spansOfLabelled = (record: FieldLabel[]): Value[] => record.flatMap(({ values }) => values);
export const spansOfProposed = (record: FieldValues): Value[] => Object.values(record).flat();

/** Where a record's last value starts, which records that share a heading do not share. */
export function anchorOf(values: readonly Span[]): number {
  return values.reduce((last, { start }) => Math.max(last, start), 0);
}

export function extentOf(values: readonly Span[]): Span {
  const start = values.reduce((first, value) => Math.min(first, value.start), Infinity);
  return { start, end: values.reduce((last, { end }) => Math.max(last, end), 0) };
}

/** Each record's values without those that other records have too, if it has any of its own. */
export function ownValues(records: Value[][]): Value[][] {
  const holders = countAll(records.flatMap((values) => [...new Set(values.map(({ start }) => start))]));
  return records.map((values) => {
    const own = values.filter(({ start }) => holders.get(start) === 1);
    return own.length ? own : values;
  });
}

/** For each of `records`, the index of the same record among `others`, or -1. No index is given twice. */
export function pairRecords(records: Value[][], others: Value[][]): number[] {
  const extents = ownValues(others).map(extentOf);
  const taken = new Set<number>();
  return ownValues(records).map((values) => {
    const extent = extentOf(values);
    const index = extents.findIndex((other, place) => overlaps(other, extent) && !taken.has(place));
    taken.add(index);
    return index;
  });
}

/** In page order. A page that is no list has exactly one row. */
export function pageRows(records: FieldLabel[][], proposals: FieldValues[], isList: boolean): PageRow[] {
  if (!isList)
    return [{ index: records.length ? 0 : undefined, labelled: records[0] ?? [], proposed: proposals[0] ?? {} }];
  const pairs = pairRecords(records.map(spansOfLabelled), proposals.map(spansOfProposed));
  const paired = new Set(pairs);
  const rows = [
    ...records.map((labelled, index): PageRow => ({ index, labelled, proposed: proposals[pairs[index]] ?? {} })),
    ...proposals.flatMap((proposed, index): PageRow[] => (paired.has(index) ? [] : [{ labelled: [], proposed }])),
  ];
  return rows.sort((a, b) => anchorOf(spansOfRow(a)) - anchorOf(spansOfRow(b)));
}

export function spansOfRow({ labelled, proposed }: PageRow): Value[] {
  return [...spansOfLabelled(labelled), ...spansOfProposed(proposed)];
}

/** The index of the record that has a value at an offset, or else that surrounds it; -1 if none does. */
export function recordAt(records: Value[][], at: number): number {
  const place = { start: at, end: at + 1 };
  const own = ownValues(records);
  const holder = own.findIndex((values) => values.some((value) => contains(value, place)));
  return holder >= 0 ? holder : own.findIndex((values) => contains(extentOf(values), place));
}
