/** What a rule set remembers of the pages that it was learnt on. Safe to import in the browser. */
import * as z from 'zod';

const share = z.number().min(0).max(1);

/** The usual forms of something, commonest first, and the share of values that had one of them. */
const habitSchema = z.object({ usual: z.array(z.string()), share });

const fieldProfileSchema = z.object({
  field: z.string(),
  /** On how many pages it had a value. */
  pages: z.int().nonnegative(),
  /** The share of records in which it had one. */
  fill: share,
  /** The share of its values that differ from the commonest. */
  variety: share,
  /** The median, in characters. */
  length: z.number().nonnegative(),
  /** The tenth and ninetieth percentiles, if the values are amounts such as prices. */
  amounts: z.tuple([z.number(), z.number()]).optional(),
  shapes: habitSchema,
  labels: habitSchema,
  places: habitSchema,
});

const sampleRecordSchema = z.array(z.object({ field: z.string(), values: z.array(z.string()) }));

export const profileSchema = z.object({
  /** How many pages were looked at, how many had the template, and how many of those had records. */
  pages: z.int().nonnegative(),
  familiar: z.int().nonnegative(),
  matched: z.int().nonnegative(),
  /** Fragments of the template: fixed texts, and elements as `tag.class`. */
  texts: z.array(z.string()),
  markup: z.array(z.string()),
  /** Records a page: the lower quartile and the most. */
  records: z.tuple([z.number(), z.number()]),
  fields: z.array(fieldProfileSchema),
  /** The first records of some pages. A field with no entry was too long to keep. */
  samples: z.array(z.object({ page: z.string(), records: z.array(sampleRecordSchema) })),
});

export type Habit = z.infer<typeof habitSchema>;
export type FieldProfile = z.infer<typeof fieldProfileSchema>;
export type SampleRecord = z.infer<typeof sampleRecordSchema>;
export type Profile = z.infer<typeof profileSchema>;

export const TRAITS = ['shapes', 'labels', 'places'] as const;
export type Trait = (typeof TRAITS)[number];

/** A habit that fewer values kept to says nothing. */
export function isFirm({ share }: Habit): boolean {
  return share >= 0.6;
}

export function sampleValues(record: SampleRecord, field: string): string[] | undefined {
  return record.find((entry) => entry.field === field)?.values;
}
