/** The wrapper file. Safe to import in the browser. */
import * as z from 'zod';
import { profileSchema } from './drift/profile.ts';
import { WRAPPER_KINDS, type WrapperKind } from './method-names.ts';

export const WRAPPER_VERSION = 1;

/** One method's rules for one layout of a site. The method checks `rules` when they are loaded. */
const ruleSetSchema = z.object({
  method: z.enum(WRAPPER_KINDS),
  rules: z.unknown(),
  /** Set by a repair: the set gives just these fields, and by its own rules in place of any selectors. */
  only: z.array(z.string()).optional(),
  profile: profileSchema.optional(),
});

/** A CSS selector or XPath that the user wrote, which replaces the learnt rule of a field. */
export const fieldSelectorSchema = z.object({ field: z.string().min(1), selector: z.string().min(1) });

export const wrapperSchema = z.object({
  format: z.literal('unmold-wrapper'),
  version: z.literal(WRAPPER_VERSION),
  /** The table's columns, in order. */
  fields: z.array(z.string()),
  /** A page is read by the set whose profile it is most like, or without profiles by the one that fills most fields. */
  ruleSets: z.array(ruleSetSchema).min(1),
  selectors: z.array(fieldSelectorSchema).optional(),
});

export type Wrapper = z.infer<typeof wrapperSchema>;
export type RuleSet = z.infer<typeof ruleSetSchema>;
export type FieldSelector = z.infer<typeof fieldSelectorSchema>;

export function wrapperOf(method: WrapperKind, fields: string[], rules: unknown): Wrapper {
  return { format: 'unmold-wrapper', version: WRAPPER_VERSION, fields, ruleSets: [{ method, rules }] };
}
