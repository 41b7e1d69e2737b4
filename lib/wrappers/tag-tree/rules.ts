import * as z from 'zod';
import { nodesOf } from '../../patterns/pattern.ts';
import { parsePattern } from '../../patterns/text-form.ts';
import { messageOf } from '../../support/errors.ts';

/** A pattern in its text form. `^` and `$` stand before the first sibling and after the last. */
const patternText = z.string().superRefine((text, context) => {
  try {
    if (!parsePattern(text).length) context.addIssue({ code: 'custom', message: 'the pattern is empty' });
  } catch (error) {
    context.addIssue({ code: 'custom', message: messageOf(error) });
  }
});

/** The nth occurrence of a text, from the end if negative. Where an optional one is missing, nothing is cut off. */
const delimiter = z.object({
  text: z.string().min(1),
  nth: z.int().refine(Boolean, 'must not be 0'),
  optional: z.boolean().optional(),
});

const fieldRule = z.object({
  field: z.string(),
  /** The name of the node of the record's pattern that holds the value. */
  node: z.string(),
  attribute: z.string().optional(),
  after: delimiter.optional(),
  before: delimiter.optional(),
});

const layout = z
  .object({
    /** From the root down, runs of siblings that end with the element to go into. */
    path: z.array(patternText),
    /** A run of siblings at the path's end. */
    record: patternText,
    /** The most siblings that such a run may have. */
    widest: z.int().min(1),
    fields: z.array(fieldRule).min(1),
  })
  .refine(({ record, fields }) => fields.every(({ node }) => namesIn(record).includes(node)), {
    message: 'a field names a node that the record pattern lacks',
    when: ({ issues }) => !issues.length,
  });

const part = z.object({
  /**
   * A match is a `record`; or a `heading` for the records after it; or one of the `values` of the record that it
   * follows; or, if it is the first, the `value` of the page's one record.
   */
  role: z.enum(['record', 'heading', 'values', 'value']),
  /** Whether formatting tags such as `font` and `b` are read through. */
  plain: z.boolean(),
  /** Whether a label is the tag with its first class, as in `div.price`. */
  classes: z.boolean(),
  layouts: z.array(layout),
});

export const rulesSchema = z.object({ parts: z.array(part) });

export type Rules = z.infer<typeof rulesSchema>;
export type Part = z.infer<typeof part>;
export type Layout = z.infer<typeof layout>;
export type FieldRule = z.infer<typeof fieldRule>;
export type Delimiter = z.infer<typeof delimiter>;

function namesIn(text: string): (string | undefined)[] {
  return nodesOf(parsePattern(text)).map(({ name }) => name);
}
