import { z } from 'zod';
import { InputError, messageOf } from '../../support/errors.ts';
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
  const whole = parseJson(text);
  if ('value' in whole)
    return [whole.value].flat().map((label, index) => labelOf(label, `${name}, label ${index + 1}`));
  return text.split('\n').flatMap((line, index) => {
    if (!line.trim()) return [];
    const parsed = parseJson(line);
    if ('error' in parsed) throw new InputError(`${name}, line ${index + 1}: not valid JSON (${parsed.error})`);
    return [labelOf(parsed.value, `${name}, line ${index + 1}`)];
  });
}

function parseJson(text: string): { value: unknown } | { error: string } {
  try {
    return { value: JSON.parse(text) };
  } catch (error) {
    return { error: messageOf(error) };
  }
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
