/** What a Label cell stores. Safe to import in the browser. */
import * as z from 'zod';
import { unique } from '../../support/collections.ts';
import { pageLabelSchema } from '../../wrappers/labels/label.ts';
import { METHOD_NAMES } from '../../wrappers/method-names.ts';
import { fieldSelectorSchema } from '../../wrappers/wrapper.ts';

export const LABEL_FORMATS = ['jsonl', 'csv', 'xlsx'] as const;

/** What the rules are learnt from. */
export const lessonSchema = z.object({
  /** The table's columns, in order. */
  fields: z.array(z.string().min(1)).default([]),
  labels: z.array(pageLabelSchema).default([]),
  method: z.enum(METHOD_NAMES).default('auto'),
  /** How long the method may search on one site, if not the usual time. */
  seconds: z.number().positive().optional(),
  selectors: z.array(fieldSelectorSchema.extend({ site: z.string() })).default([]),
});

/** Text that replaces one cell of the table, for as long as its page has this hash. */
const overrideSchema = z.object({
  page: z.string(),
  hash: z.string(),
  field: z.string(),
  /** Tells the row from others on its page: where its last value starts. */
  at: z.int().nonnegative(),
  text: z.string(),
});

export const labelParams = lessonSchema.extend({
  overrides: z.array(overrideSchema).default([]),
  /** `row` is the fingerprint of a page and a row's values, so a verdict lapses when either changes. */
  audit: z.array(z.object({ row: z.string(), right: z.boolean() })).default([]),
  /** What the last import left out, until the user dismisses it. */
  importProblems: z
    .array(z.object({ page: z.string(), field: z.string().optional(), message: z.string() }))
    .default([]),
});

export type Lesson = z.infer<typeof lessonSchema>;
export type LabelParams = z.infer<typeof labelParams>;
export type Override = z.infer<typeof overrideSchema>;

/** The declared fields, then any that only the labels name. */
export function fieldsOf({ fields, labels }: Pick<Lesson, 'fields' | 'labels'>): string[] {
  return unique([...fields, ...labels.flatMap(({ records }) => records.flat().map(({ field }) => field))]);
}

export function lessonOf({ fields, labels, method, seconds, selectors }: Lesson): Lesson {
  return { fields, labels, method, seconds, selectors };
}
