/** Reading and printing records, whose keys are the user's field names. Safe to import in the browser. */
import type { Column, Row } from '../export/table.ts';
import type { Value } from '../page/span.ts';
import { truncate } from '../support/strings.ts';
import type { FieldValues } from './method.ts';

/** What a record holds under a name, never something that all objects inherit. */
export function own<T>(record: Record<string, T> | undefined, field: string): T | undefined {
  return record && Object.hasOwn(record, field) ? record[field] : undefined;
}

export function valuesOf(record: FieldValues, field: string): Value[] {
  return own(record, field) ?? [];
}

type Printed = string | Value;
export type PlainRecord = Record<string, Printed | Printed[] | null>;

/** Records as commands print them: every field in order, null for a blank, and an array for several values. */
export function plainRecords(fields: readonly string[], records: readonly FieldValues[], spans = false): PlainRecord[] {
  const cellOf = (values: Value[]) => {
    const printed: Printed[] = spans
      ? values.map(({ text, start, end }) => ({ text, start, end }))
      : values.map(({ text }) => text).filter(Boolean);
    return printed.length > 1 ? printed : (printed[0] ?? null);
  };
  return records.map((record) => Object.fromEntries(fields.map((field) => [field, cellOf(valuesOf(record, field))])));
}

/** A record's cells, under the ids that `fieldColumnId` gives, and the reason for each blank. */
export function recordCells(fields: readonly string[], record: FieldValues): Pick<Row, 'cells' | 'blanks'> {
  const cells: Row['cells'] = {};
  const blanks: Record<string, string> = {};
  for (const field of fields) {
    const values = valuesOf(record, field);
    if (values.length) cells[fieldColumnId(field)] = values.length > 1 ? values : values[0];
    else blanks[fieldColumnId(field)] = 'No rule matched here';
  }
  return Object.keys(blanks).length ? { cells, blanks } : { cells };
}

/** Prefixed, so that a field may be called "page" or "__proto__". */
export function fieldColumnId(field: string): string {
  return `field:${field}`;
}

export function pageColumn(fields: readonly string[]): Column {
  return { id: 'page', label: fields.some((field) => field.toLowerCase() === 'page') ? 'source page' : 'page' };
}

const QUOTE_LENGTH = 50;

/** A value in a message. */
export function quoted(text: string): string {
  return `“${truncate(text.replace(/\s+/g, ' ').trim(), QUOTE_LENGTH)}”`;
}
