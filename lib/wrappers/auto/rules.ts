/** The stored form of `auto`'s rules for HTML and XML. */
import * as z from 'zod';

export const FACTS = [
  'tag',
  'class',
  'link',
  'nth',
  'nthLast',
  'depth',
  'previous',
  'next',
  'child',
  'label',
  'labelEnd',
  'nextText',
  'opening',
  'form',
  'column',
  'heading',
] as const;

export type Fact = (typeof FACTS)[number];

/** A test of a node or of one of its ancestors. See `conditions.ts` for what each fact means. */
const conditionSchema = z.object({
  /** How many levels up to look, or at any ancestor. The node itself by default. */
  up: z.union([z.int().positive(), z.literal('any')]).optional(),
  /** Or `@name` for an attribute. */
  fact: z.union([z.enum(FACTS), z.templateLiteral(['@', z.string()])]),
  is: z.string(),
  not: z.literal(true).optional(),
});

/** The `nth` occurrence of a text, in which any number stands for every number. -1 is the last; the first by default. */
const delimiterSchema = z.object({ text: z.string().min(1), nth: z.int().min(-1).optional() });

/** How a node gives values. With none of the first three, by its visible text. */
const readingSchema = z.object({
  attribute: z.string().optional(),
  /** Keys into the JSON that the node holds. Arrays are passed through. */
  json: z.array(z.string()).optional(),
  /** The node and its next siblings, up to an element called `until` or, unless `multiline`, a line break. */
  run: z.object({ until: z.string().optional(), multiline: z.literal(true).optional() }).optional(),
  /** The value starts after this. Without it there is no value. */
  after: delimiterSchema.optional(),
  /** The value ends before this, if it is there. */
  before: delimiterSchema.optional(),
  /** Parts several values. */
  split: z.string().min(1).optional(),
});

const nodeRuleSchema = z.object({
  where: z.array(conditionSchema).min(1),
  ...readingSchema.shape,
  /** Takes every node that matches, and not only the one nearest to the start of the record. */
  all: z.literal(true).optional(),
  /** Also takes the like elements that follow the node with only a comma or the like between, as a second author does. */
  series: z.literal(true).optional(),
});

/** Where a field lies from its record's node, within the ancestor `up` levels above that. */
const placeSchema = z.object({
  /**
   * `after` and `before` stop at the neighbouring record; `above` and `below` do not, so records can share a value.
   * `around` is the largest element that holds no other record, and what follows it up to the next.
   */
  side: z.enum(['inside', 'around', 'after', 'before', 'above', 'below']),
  up: z.int().nonnegative(),
});

const fieldRuleSchema = z.object({
  field: z.string(),
  place: placeSchema.optional(),
  /** Each part adds the values of the first of its rules that finds any. Most fields have one part. */
  parts: z.array(z.array(nodeRuleSchema)),
  /** Other good rules that fit the labels. They give no values: where they disagree, the page is doubtful. */
  checks: z.array(nodeRuleSchema).optional(),
});

/** Each node that gives a value marks a record, which is the node `up` levels above it. */
const recordRuleSchema = z.object({
  ...nodeRuleSchema.omit({ all: true, series: true }).shape,
  up: z.int().nonnegative(),
});

export const markupRulesSchema = z.object({
  kind: z.literal('markup'),
  /** Without these, a page is one record. */
  records: z.array(recordRuleSchema).optional(),
  fields: z.array(fieldRuleSchema),
});

export type Condition = z.infer<typeof conditionSchema>;
export type Delimiter = z.infer<typeof delimiterSchema>;
export type Reading = z.infer<typeof readingSchema>;
export type NodeRule = z.infer<typeof nodeRuleSchema>;
export type Place = z.infer<typeof placeSchema>;
export type FieldRule = z.infer<typeof fieldRuleSchema>;
export type RecordRule = z.infer<typeof recordRuleSchema>;
export type MarkupRules = z.infer<typeof markupRulesSchema>;
