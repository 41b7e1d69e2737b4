/** What a SoftMealy wrapper stores: a finite-state transducer whose edges test the tokens around a separator. */
import * as z from 'zod';
import type { TokenRow } from '../learning/token-row.ts';

/** The classes of the tokens just left and just right of a separator, in page order. */
const contextSchema = z.object({ left: z.array(z.string()), right: z.array(z.string()) });

/** Holds if any of its contexts does. */
const guardSchema = z.array(contextSchema);

/** From the state that skips the tokens after the field `after` (null: before any field) into the state that reads `field`. */
const edgeSchema = z.object({
  after: z.string().nullable(),
  field: z.string(),
  startsRecord: z.boolean(),
  guard: guardSchema,
});

export const rulesSchema = z.object({
  attributes: z.array(z.string()),
  /** Where the part of the page with the records begins and ends. Left out, it is the page's own edge. */
  body: z.object({ start: guardSchema.optional(), end: guardSchema.optional() }),
  /** `exit` guards the edge out of the field's state. A `heading` also holds for the records that follow it. */
  fields: z.array(z.object({ name: z.string(), exit: guardSchema, heading: z.boolean() })),
  /** Of several that hold at one separator, the first is taken. */
  edges: z.array(edgeSchema),
});

export type Context = z.infer<typeof contextSchema>;
export type Guard = Context[];
export type Edge = z.infer<typeof edgeSchema>;
export type Rules = z.infer<typeof rulesSchema>;

/** The place just before token `at`. */
export interface Separator {
  row: TokenRow;
  at: number;
}

export function holds({ left, right }: Context, row: TokenRow, at: number): boolean {
  return row.matches(left, at - left.length) && row.matches(right, at);
}
