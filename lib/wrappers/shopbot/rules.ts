/** What a ShopBot wrapper stores: a description of one shop's result pages. */
import * as z from 'zod';

/** A column is a slot of the line, less the words that every product has around it, or else the line's price. */
const columnSchema = z.union([
  z.object({ name: z.string(), slot: z.string(), prefix: z.array(z.string()), suffix: z.array(z.string()) }),
  z.object({ name: z.string(), price: z.literal(true) }),
]);

export const rulesSchema = z.object({
  /** The last text of the head and the first of the tail. */
  head: z.string().optional(),
  tail: z.string().optional(),
  /** The tag that starts a logical line. */
  lineBreak: z.string(),
  /** Tags that mark the words searched for, and so part nothing. */
  highlights: z.array(z.string()),
  /** The slots of a product's line, in order. `<td> 2` is the text that follows the line's second `<td>`. */
  format: z.array(z.string()).min(1),
  columns: z.array(columnSchema),
});

export type Rules = z.infer<typeof rulesSchema>;
export type Column = z.infer<typeof columnSchema>;
