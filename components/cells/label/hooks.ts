import { toast } from 'sonner';
import type step from '@/lib/steps/label/step.ts';
import { messageOf } from '@/lib/support/errors.ts';
import { stepHooks, type BodyProps } from '../../notebook/index.ts';

export type LabelProps = BodyProps<typeof step>;
export type LabelSummary = LabelProps['result']['summary'];

export const { useStepQuery, askQuery } = stepHooks<typeof step>();

/** For a query asked from an event handler, where nothing else would show its failure. */
export function showError(error: unknown): void {
  toast.error(messageOf(error));
}
