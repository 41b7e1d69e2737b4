import * as z from 'zod';

const filter = z.object({
  column: z.string(),
  /** `contains` ignores case and width. A cell with several values passes if one does. */
  test: z.enum(['contains', 'equals', 'blank', 'filled']),
  value: z.string().default(''),
});

export const rowViewSchema = z.object({
  /** Typed values and numbers sort as numbers. Blanks come last either way. */
  sort: z.object({ column: z.string(), descending: z.boolean() }).optional(),
  filters: z.array(filter).optional(),
  /** Text that some cell must contain. */
  search: z.string().optional(),
  /** Only the rows from the page with this id. */
  page: z.string().optional(),
});

export type RowView = z.input<typeof rowViewSchema>;

export interface ColumnProfile {
  /** Rows in which it is not blank. */
  filled: number;
  /** Counted up to 10,000. */
  distinct: number;
  /** The commonest values, commonest first. */
  top: { value: string; count: number }[];
  /** For a column of numbers: counts in equal bins from `min` to `max`. */
  histogram?: { min: number; max: number; bins: number[] };
}
