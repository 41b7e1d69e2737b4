/** What a STALKER wrapper stores: the page's embedded catalogue tree, with landmark rules at each node. */
import * as z from 'zod';

const classes = z.array(z.string());

/**
 * Skips to each landmark of `via` in turn, then stops at the first cut that has `before` and `after` around it.
 * All tokens are in page order, whichever way the rule runs. With no landmarks it stops where it began.
 */
const ruleSchema = z.object({ via: z.array(classes.min(1)), before: classes, after: classes });

/** The first rule that matches decides. */
const disjunctionSchema = z.object({ backward: z.boolean(), rules: z.array(ruleSchema) });

/**
 * `start` runs from an end of the parent. `end` runs forward from the start, or backward from the parent's end.
 * A field with several values has `each`, which runs in turn to the end of one value and the start of the next.
 */
const fieldSchema = z.object({
  name: z.string(),
  start: disjunctionSchema,
  end: disjunctionSchema,
  each: z.object({ end: disjunctionSchema, next: disjunctionSchema }).optional(),
});

export type Rule = z.infer<typeof ruleSchema>;
export type Disjunction = z.infer<typeof disjunctionSchema>;
export type FieldRules = z.infer<typeof fieldSchema>;

/** The page, or an item of a list. */
export interface TreeNode {
  fields: FieldRules[];
  list?: ListRules;
}

export interface ListRules {
  start: Disjunction;
  end: Disjunction;
  /** An item starts wherever one of these matches, and runs to the next. */
  iterate: Rule[];
  item: TreeNode;
}

const nodeSchema: z.ZodType<TreeNode> = z.object({
  fields: z.array(fieldSchema),
  get list() {
    const bounds = { start: disjunctionSchema, end: disjunctionSchema };
    return z.object({ ...bounds, iterate: z.array(ruleSchema), item: nodeSchema }).optional();
  },
});

export const rulesSchema = z.object({ attributes: z.array(z.string()), page: nodeSchema });

export type Rules = z.infer<typeof rulesSchema>;

export const STAY: Rule = { via: [], before: [], after: [] };
