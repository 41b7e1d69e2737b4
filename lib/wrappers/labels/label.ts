/** The two forms of labels: as people type them, and as notebooks store them. Safe to import in the browser. */
import * as z from 'zod';
import type { Span } from '../../page/span.ts';
import { own } from '../field-values.ts';
import { METHOD_NAMES } from '../method-names.ts';

/** A value's text, for the learner to find, or its span. */
export type TypedValue = string | (Span & { text?: string });

/** A line of a labels file. */
export interface TypedLabel {
  /** The page's name. */
  page: string;
  /** Null says that a field is absent, as leaving it out of a complete label does. */
  records: Record<string, TypedValue | TypedValue[] | null>[];
  /** False if only the first few records are labelled. True by default. */
  complete?: boolean;
  /** Fields of which nothing is said in the records that leave them out. */
  unknown?: string[];
}

type TypedRecord = TypedLabel['records'][number];

/** In a sheet's cell, where a blank says that the field is absent. */
export const UNKNOWN_MARK = '?';

export function givenValues(record: TypedRecord, field: string): TypedValue[] {
  return [own(record, field) ?? []].flat().filter((value) => typeof value !== 'string' || value.trim());
}

export function isUnknown({ complete = true, unknown }: TypedLabel, record: TypedRecord, field: string): boolean {
  return !Object.hasOwn(record, field) && (!complete || !!unknown?.includes(field));
}

/** A label that could not be used as it stands. */
export interface LabelProblem {
  page: string;
  field?: string;
  /** A whole line for the user, naming the page and the field. */
  message: string;
}

export function labelProblem(page: string, field: string | undefined, cause: string): LabelProblem {
  return { page, field, message: `${page}${field === undefined ? '' : `, field ${field}`}: ${cause}` };
}

const quote = { start: z.int().nonnegative(), end: z.int().nonnegative(), text: z.string() };

const fieldLabelSchema = z.object({
  field: z.string().min(1),
  /** None says that the field is absent. */
  values: z.array(z.object(quote)),
  /** A `typed` value was imported as text, so its span is our guess. An `accepted` one was a method's proposal. */
  origin: z.enum(['clicked', 'typed', 'accepted']).default('clicked'),
  /** Whose proposal was accepted: it must not count as that method's test. */
  proposedBy: z.enum([...METHOD_NAMES, 'draft']).optional(),
});

/** One page's labels in a notebook. */
export const pageLabelSchema = z.object({
  /** The page's name. */
  page: z.string(),
  /** `Page.hash` of the text that the spans index. */
  hash: z.string(),
  /** A field with no entry in a record is unknown there. No records on a complete page says that it has none. */
  records: z.array(z.array(fieldLabelSchema)),
  /** False if the page has further records that nobody labelled. */
  complete: z.boolean().default(true),
  /** Places that the user said are not a field's value. */
  rejected: z.array(z.object({ field: z.string().min(1), ...quote })).default([]),
});

export type FieldLabel = z.infer<typeof fieldLabelSchema>;
export type PageLabel = z.infer<typeof pageLabelSchema>;
