import type step from '@/lib/steps/compare/step.ts';
import type { SummaryOf } from '@/lib/steps/step-types.ts';
import { stepHooks, type BodyProps, type ControlsProps } from '../../notebook/index.ts';

export type Summary = SummaryOf<typeof step>;
export type CompareBodyProps = BodyProps<typeof step>;
export type CompareControlsProps = ControlsProps<typeof step>;

export const { useStepQuery } = stepHooks<typeof step>();
