/** Made-up pages that carry their own labels. */
import { Page } from '../page/page.ts';
import { valueAt } from '../page/values.ts';
import type { Example, FieldValues } from '../wrappers/method.ts';

/** Goes before each record after a page's first. */
export const NEXT_RECORD = '¶';

export const mark = (field: string, text: string): string => `«${field}:${text}»`;

const MARKS = /«(\w+):([^»]*)»|¶/g;

export const unmarked = (source: string): string => source.replace(MARKS, '$2');

/** A record that lacks a field in `inherited` takes the value of the record before. */
export function markedExample(name: string, source: string, fields: string[], inherited: string[] = []): Example {
  const page = Page.from(unmarked(source), { name, kind: name.endsWith('.txt') ? 'text' : 'html' });
  const blank = (): FieldValues => Object.fromEntries(fields.map((field) => [field, []]));
  const records = [blank()];
  let removed = 0;
  for (const { 0: whole, 1: field, 2: text = '', index } of source.matchAll(MARKS)) {
    const start = index - removed;
    removed += whole.length - text.length;
    if (field) records[records.length - 1][field].push(valueAt(page, { start, end: start + text.length }));
    else records.push(blank());
  }
  records.forEach((record, index) => {
    for (const field of inherited) if (index && !record[field].length) record[field] = records[index - 1][field];
  });
  return { page, records, complete: true };
}
