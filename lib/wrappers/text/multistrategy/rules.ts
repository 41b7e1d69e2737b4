import * as z from 'zod';
import { rapierRuleSchema } from '../rapier/rules.ts';
import { srvRuleSchema } from '../srv/rules.ts';
import { fieldShape, pageShape } from '../rule-parts.ts';
import { whiskRuleSchema } from '../whisk/rules.ts';
import { roteSchema } from './rote.ts';
import { weightsSchema } from './weights.ts';

const panelSchema = z.object({
  rote: roteSchema,
  termSpace: weightsSchema,
  rapier: z.array(rapierRuleSchema),
  srv: z.array(srvRuleSchema),
  whisk: z.array(whiskRuleSchema),
});

export type Panel = z.infer<typeof panelSchema>;
export type Learner = keyof Panel;

const fieldRulesSchema = z.object({ ...fieldShape, panels: z.array(panelSchema), weights: weightsSchema });

export const textRulesSchema = z.object({ kind: z.literal('text'), ...pageShape, fields: z.array(fieldRulesSchema) });

export type FieldRules = z.infer<typeof fieldRulesSchema>;
export type TextRules = z.infer<typeof textRulesSchema>;
