import type step from '@/lib/steps/templates/step.ts';
import { stepHooks } from '../../notebook/index.ts';

export const { useStepQuery } = stepHooks<typeof step>();
