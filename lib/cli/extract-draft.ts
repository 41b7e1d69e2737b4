import type { ExtractOptions } from './commands/extract.ts';
import { printStep } from './print-step.ts';
import { withWorkspace } from './with-workspace.ts';

export function extractDraft(inputs: string[], options: ExtractOptions): Promise<void> {
  return withWorkspace(inputs, options, (workspace) => printStep(workspace, options, { step: 'records' }));
}
