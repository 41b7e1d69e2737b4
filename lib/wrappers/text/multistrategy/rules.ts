import { z } from 'zod';
import { fieldShape, pageShape } from '../text-method.ts';
import { panelSchema } from './panel.ts';
import { weightsSchema } from './weights.ts';

const fieldRulesSchema = z.object({ ...fieldShape, panel: panelSchema, weights: weightsSchema });

export const textRulesSchema = z.object({ kind: z.literal('text'), ...pageShape, fields: z.array(fieldRulesSchema) });

export type FieldRules = z.infer<typeof fieldRulesSchema>;
export type TextRules = z.infer<typeof textRulesSchema>;
