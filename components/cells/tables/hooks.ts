import type step from '@/lib/steps/tables/step.ts';
import { stepHooks, type BodyProps } from '../../notebook/index.ts';

export type TablesProps = BodyProps<typeof step>;

export const { useStepQuery } = stepHooks<typeof step>();
