import * as z from 'zod';
import type { CapabilityResult } from '../../evaluation/capabilities/capability.ts';
import { DEFAULT_SECONDS_EACH, type Comparison } from '../../evaluation/comparison.ts';
import { DEFAULT_PAC_GOAL } from '../../evaluation/pac.ts';
import type { Wrappers } from '../../evaluation/trial.ts';
import { METHOD_NAMES } from '../../wrappers/method-names.ts';
import type { Example } from '../../wrappers/method.ts';

const probability = z.number().gt(0).lt(1);

export const params = z.object({
  /** Without it, those that suit the kind of pages. */
  methods: z.array(z.enum(METHOD_NAMES)).min(1).optional(),
  /** How long a method may take to learn one wrapper. */
  seconds: z.int().positive().default(DEFAULT_SECONDS_EACH),
  pac: z.object({ error: probability, risk: probability }).default(DEFAULT_PAC_GOAL),
  /** Whether to run every method on the generated corpora too. */
  capabilities: z.boolean().default(false),
});

export type Params = z.infer<typeof params>;

/** A site's labels with pages by id, and the index of the input cell that they came from. */
interface StoredSite {
  source: number;
  fields: string[];
  examples: (Omit<Example, 'page'> & { page: string })[];
  unlabelled: string[];
}

export interface Model {
  comparison: Comparison;
  /** By site and then by method. */
  wrappers: Wrappers[][];
  sites: StoredSite[];
  problems: string[];
  capabilities: CapabilityResult[];
}
