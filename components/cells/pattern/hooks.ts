import type step from '@/lib/steps/pattern/step.ts';
import { stepHooks } from '../../notebook/index.ts';

export type PatternStep = typeof step;

export const { useCell, useStepQuery } = stepHooks<PatternStep>();
