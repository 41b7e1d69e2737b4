import * as z from 'zod';
import { jsonItems } from '../../support/json-lines.ts';
import { validate } from '../../support/versioned-json.ts';
import type { TypedLabel, TypedValue } from './label.ts';

const lineSchema = z.object({
  page: z.union([z.string(), z.number().transform(String)], "must be the page's name"),
  // zod's own record type would drop a field called __proto__.
  records: z.array(
    z.custom<object>((record) => typeof record === 'object' && record && !Array.isArray(record), 'must be an object'),
    'must be a list of records',
  ),
  complete: z.boolean().optional(),
  unknown: z.array(z.string()).optional(),
});

const valueSchema = z.union(
  [
    z.string(),
    z.union([z.number(), z.boolean()]).transform(String),
    z.object({ start: z.int().nonnegative(), end: z.int().nonnegative(), text: z.string().optional() }),
  ],
  'must be text, a span {"start", "end"} or a list of them',
);

/** JSON Lines, a line a page; or the same labels as one JSON value. */
export function parseJsonLabels(text: string, name: string): TypedLabel[] {
  return jsonItems(text, name).map(({ value, where }) => labelOf(value, where));
}

function labelOf(line: unknown, where: string): TypedLabel {
  const { records, ...label } = validate(lineSchema, line, where);
  const valuesOf = (field: string, cell: unknown): TypedValue[] =>
    [cell]
      .flat()
      .filter((value) => value !== null)
      .map((value) => validate(valueSchema, value, `${where}, field ${field}`));
  return {
    ...label,
    records: records.map((record) =>
      Object.fromEntries(Object.entries(record).map(([field, cell]) => [field, valuesOf(field, cell)])),
    ),
  };
}
