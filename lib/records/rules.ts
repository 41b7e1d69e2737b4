/** The stored form of a draft: how to know its pages, find their records and read each column. */
import * as z from 'zod';
import { ANCHOR_KINDS } from './anchors.ts';
import { SHAPES } from './shapes.ts';

const COLUMN_TYPES = ['text', 'number', 'money', 'date', 'url'] as const;

const count = z.number().int().nonnegative();

const anchor = z.object({ kind: z.enum(ANCHOR_KINDS), tags: z.string(), trait: z.string() });

/** A place in a record, by what its pieces have in common. */
const slot = z.object({
  tags: z.string(),
  step: z.string(),
  marks: z.string(),
  column: z.number().int(),
  shape: z.enum(SHAPES),
  startsLine: z.boolean(),
  /** The text, or its leading label, where that hardly varies. */
  fixed: z.string().optional(),
  /** The label that comes before it. */
  label: z.string().optional(),
  /** Whether it takes any number of pieces. */
  many: z.boolean().optional(),
});

const list = z.object({
  anchor,
  depth: count,
  oneParent: z.boolean(),
  profile: z.array(z.tuple([z.string(), z.array(z.number())])),
  /** Whole records that belong to the template, such as a header row. */
  skip: z.array(z.string()),
  slots: z.array(slot),
});

const source = z.union([
  /** Of a list: an index into its slots. */
  z.object({ slot: count }),
  /** Of a list: the heading that a record comes under. */
  z.object({ section: z.string() }),
  /** Of a page: the value beside a label. */
  z.object({ label: z.string() }),
  /** Of a page: the piece so many after, or before, a text of the template. */
  z.object({ near: z.string(), offset: z.number().int(), step: z.string() }),
  /** Of a page: the nth piece at a place, or all of them. */
  z.object({ place: z.string(), nth: count.optional() }),
  /** Of a page: a property in its JSON-LD or meta tags, or its title. */
  z.object({ data: z.string() }),
]);

/** The text is `literals[0]`, a part, `literals[1]`, a part, … and the last literal. */
const cut = z.object({ literals: z.array(z.string()).min(2), part: count });

const column = z.object({
  name: z.string(),
  source,
  /** In place of the text: the address of the link around it, that link's title, or an image's description. */
  take: z.enum(['href', 'title', 'alt']).optional(),
  cut: cut.optional(),
  type: z.enum(COLUMN_TYPES),
  /** Of dates in figures, where the values show it. */
  dayFirst: z.boolean().optional(),
  hidden: z.boolean().optional(),
  /** Hidden only because the sample had it the same in every row. */
  constant: z.boolean().optional(),
});

export const layoutRules = z.object({
  /** Texts and places that its pages have. */
  landmarks: z.array(z.string()),
  /** Left out where a page is one record. */
  list: list.optional(),
  columns: z.array(column),
});

export type Anchor = z.infer<typeof anchor>;
export type Slot = z.infer<typeof slot>;
export type ListRules = z.infer<typeof list>;
export type Source = z.infer<typeof source>;
export type Cut = z.infer<typeof cut>;
export type ColumnRule = z.infer<typeof column>;
export type ColumnType = ColumnRule['type'];
export type Layout = z.infer<typeof layoutRules>;
