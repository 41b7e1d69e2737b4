import * as z from 'zod';

const delimiter = z.string().min(1);

export const delimiterRules = z.object({
  /** In the order of the source. In a nested class, from the outermost level in. */
  fields: z.array(z.object({ name: z.string(), left: delimiter, right: delimiter })).min(1),
  /** Each of these four is left out if the class has none, or the labelled pages offer none. */
  head: delimiter.optional(),
  tail: delimiter.optional(),
  open: delimiter.optional(),
  close: delimiter.optional(),
  /** White space and emphasis tags at the ends of a value are not part of its span. */
  trim: z.boolean().optional(),
  /** In a nested class: the last level's values make one list, not a record each. */
  gather: z.boolean().optional(),
});

export type DelimiterRules = z.infer<typeof delimiterRules>;

export type Frame = Pick<DelimiterRules, 'head' | 'tail' | 'open' | 'close'>;
