/** What clicks and keys do to one page's labels. Pure, and safe to import in the browser. */
import { overlaps, sameSpan, type Span, type Value } from '../../page/span.ts';
import { valuesOf } from '../../wrappers/field-values.ts';
import type { FieldLabel, PageLabel } from '../../wrappers/labels/label.ts';
import { anchorOf, extentOf, ownValues, spansOfLabelled, type PageRow } from './rows.ts';

type LabelRecord = FieldLabel[];
export type Proposer = NonNullable<FieldLabel['proposedBy']>;

export function blankLabel(page: string, hash: string): PageLabel {
  return { page, hash, records: [], complete: false, rejected: [] };
}

/** Whether the label says that its page is a list; undefined if it does not say. */
export function labelsList({ records, complete }: PageLabel): boolean | undefined {
  return records.length ? records.length > 1 || !complete : undefined;
}

/** The labels with one page's replaced, or left out if it no longer says anything. */
export function withLabel(labels: PageLabel[], label: PageLabel): PageLabel[] {
  const index = labels.findIndex(({ page, hash }) => page === label.page && hash === label.hash);
  const kept = label.records.length || label.complete || label.rejected.length ? [label] : [];
  return index < 0 ? [...labels, ...kept] : labels.toSpliced(index, 1, ...kept);
}

/** A row of a list is known by its values, so one with none is dropped. Losing the last row never says "no rows here". */
function withRecords(label: PageLabel, records: LabelRecord[], isList: boolean): PageLabel {
  const kept = records
    .filter((record) => (isList ? spansOfLabelled(record) : record).length)
    .sort((a, b) => anchorOf(spansOfLabelled(a)) - anchorOf(spansOfLabelled(b)));
  const complete = isList ? label.complete && Math.min(label.records.length, kept.length) > 1 : kept.length > 0;
  return { ...label, records: kept, complete };
}

const quoteOf = ({ start, end, text }: Value) => ({ start, end, text });
const valuesIn = (record: LabelRecord, field: string) => record.find((one) => one.field === field)?.values;

function withField(record: LabelRecord, field: string, values: Value[]): LabelRecord {
  const sorted = values.map(quoteOf).sort((a, b) => a.start - b.start);
  return [...record.filter((one) => one.field !== field), { field, values: sorted, origin: 'clicked' }];
}

export interface Assignment {
  field: string;
  value: Value;
  isList: boolean;
  /** The list item that the value lies in, if that is known. */
  item?: Span;
  /** `add` keeps the field's other values in the row; `new-row` starts a row. Otherwise they are replaced. */
  how?: 'add' | 'new-row';
  /** The value that this one is a wider or narrower form of. */
  instead?: Span;
}

/** The index of the labelled record that a value belongs to; their number if it starts a new one. */
function ownerOf({ records }: PageLabel, { field, value, isList, item, how, instead }: Assignment): number {
  if (how === 'new-row') return records.length;
  if (!isList) return 0;
  const holder = records.findIndex((record) => valuesIn(record, field)?.some((old) => overlaps(old, instead ?? value)));
  if (holder >= 0) return holder;
  const extents = ownValues(records.map(spansOfLabelled)).map(extentOf);
  const distance = (index: number) => Math.max(extents[index].start - value.end, value.start - extents[index].end);
  const nearby = [...records.keys()].filter((index) => !item || overlaps(item, extents[index]));
  if (item && nearby.length === 1) return nearby[0];
  const [nearest] = nearby.sort((a, b) => distance(a) - distance(b));
  const hasRoom = nearest !== undefined && (how === 'add' || !valuesIn(records[nearest], field)?.length);
  return hasRoom ? nearest : records.length;
}

/** Gives a value to a field. `replaced` are the other values that this pushed out. */
export function assignValue(label: PageLabel, assignment: Assignment): { label: PageLabel; replaced: Value[] } {
  const { field, value, isList, how, instead } = assignment;
  const index = ownerOf(label, assignment);
  const record = label.records[index] ?? [];
  const others = (valuesIn(record, field) ?? []).filter(
    (old) => !overlaps(old, value) && !(instead && sameSpan(old, instead)),
  );
  const keepsOthers = how === 'add' || instead !== undefined;
  const records = label.records.toSpliced(
    index,
    1,
    withField(record, field, keepsOthers ? [...others, value] : [value]),
  );
  const rejected = label.rejected.filter((span) => span.field !== field || !overlaps(span, value));
  return { label: withRecords({ ...label, rejected }, records, isList), replaced: keepsOthers ? [] : others };
}

/** Gives a value, such as a heading, to the labelled rows after it, as far as the next that has its own. */
export function shareValue(label: PageLabel, field: string, value: Value): PageLabel {
  const { records } = removeValue(label, field, value, true);
  const first = records.findIndex((record) => anchorOf(spansOfLabelled(record)) > value.start);
  if (first < 0) return label;
  const stop = records.findIndex(
    (record, index) => index >= first && valuesIn(record, field)?.some(({ start }) => start > value.start),
  );
  const isBelow = (index: number) => index >= first && (stop < 0 || index < stop);
  return withRecords(
    label,
    records.map((record, index) => (isBelow(index) ? withField(record, field, [value]) : record)),
    true,
  );
}

/** Takes back a value, which leaves its field unknown if it was the only one. */
export function removeValue(label: PageLabel, field: string, span: Span, isList: boolean): PageLabel {
  const without = (one: FieldLabel): FieldLabel[] => {
    const values = one.values.filter((value) => one.field !== field || !sameSpan(value, span));
    return values.length || !one.values.length ? [{ ...one, values }] : [];
  };
  if (!label.records.length) return label;
  return withRecords(
    label,
    label.records.map((record) => record.flatMap(without)),
    isList,
  );
}

/** Says that a value is not the field's, or takes that back. */
export function toggleRejection(label: PageLabel, field: string, value: Value, isList: boolean): PageLabel {
  const others = label.rejected.filter((span) => span.field !== field || !sameSpan(span, value));
  if (others.length < label.rejected.length) return { ...label, rejected: others };
  return { ...removeValue(label, field, value, isList), rejected: [...others, { field, ...quoteOf(value) }] };
}

/** A row's labels, with the proposals for the fields that have none. A field with no proposal is absent. */
function accepted({ labelled, proposed }: PageRow, fields: string[], proposedBy: Proposer): LabelRecord {
  const open = fields.filter((field) => !valuesIn(labelled, field));
  const taken = open.map((field): FieldLabel => {
    return { field, values: valuesOf(proposed, field).map(quoteOf), origin: 'accepted', proposedBy };
  });
  return [...labelled, ...taken];
}

/** Says that the page is right as it is shown, and has no further rows. */
export function acceptRows(label: PageLabel, rows: PageRow[], fields: string[], by: Proposer): PageLabel {
  const records = rows.map((row) => accepted(row, fields, by));
  return { ...withRecords(label, records, true), complete: true };
}

/** A row of a list that is only proposed has its other values accepted, or nothing would say which row is meant. */
export function markAbsent(label: PageLabel, row: PageRow, field: string, isList: boolean, by: Proposer): PageLabel {
  const hasOthers = row.labelled.some((one) => one.field !== field && one.values.length);
  const record = isList && !hasOthers ? accepted(row, Object.keys(row.proposed), by) : row.labelled;
  const records = label.records.toSpliced(row.index ?? label.records.length, 1, withField(record, field, []));
  return withRecords(label, records, isList);
}

/** Makes a field unknown again in one row. */
export function clearField(label: PageLabel, row: PageRow, field: string, isList: boolean): PageLabel {
  if (row.index === undefined) return label;
  return withRecords(
    label,
    label.records.with(
      row.index,
      row.labelled.filter((one) => one.field !== field),
    ),
    isList,
  );
}

/** A page that is no list keeps its first record alone. */
export function asList(label: PageLabel, isList: boolean): PageLabel {
  return label.records.length ? withRecords(label, isList ? label.records : label.records.slice(0, 1), isList) : label;
}
