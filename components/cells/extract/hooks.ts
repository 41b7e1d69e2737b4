import type step from '@/lib/steps/extract/step.ts';
import { stepHooks, type BodyProps } from '../../notebook/index.ts';

export type ExtractProps = BodyProps<typeof step>;

export const { askQuery, useStepQuery } = stepHooks<typeof step>();

export const WRAPPER_FILE = 'wrapper.json';
