import * as z from 'zod';

export const params = z.object({
  /** A CSS selector for the subtrees to learn from; empty for whole pages. */
  select: z.string().default(''),
  text: z.enum(['keep', 'ignore']).default('keep'),
  /** Sets of tags that count as one. */
  equalTags: z.array(z.array(z.string().regex(/^[^\s|"?#][^\s|]*$/, 'not a tag name'))).default([]),
  support: z.number().gt(0).max(1).default(1),
  lists: z.boolean().default(true),
  /** A pattern in its text form, to match in place of a learned one. */
  pattern: z.string().optional(),
  /** `path` is a node's path, or its name. A column is filled in every group whose pattern has that node. */
  columns: z.array(z.object({ name: z.string().min(1), path: z.string() })).default([]),
  /** Adds a column for every named node. */
  everyVariable: z.boolean().default(false),
});

export type Params = z.infer<typeof params>;
