import { Workspace } from '../jobs/workspace.ts';
import { InputError } from '../support/errors.ts';
import { removeOnSignals } from '../support/leftovers.ts';
import { counted } from '../support/strings.ts';
import { EXIT } from './exit-status.ts';
import type { InputOptions } from './options.ts';
import { clearProgress, progressLine, warn } from './terminal.ts';

/** Reads a command's inputs, reports what was skipped, and cleans up however the work ends. */
export async function withWorkspace<T>(
  inputs: string[],
  { threads, queue, shared }: InputOptions,
  work: (workspace: Workspace) => Promise<T>,
): Promise<T> {
  removeOnSignals(EXIT.interrupted);
  const workspace = await Workspace.open(inputs, { threads, queue, shared, progress: progressLine() });
  try {
    reportSkipped(workspace);
    if (inputs.length && !workspace.flow.pages.length) throw new InputError(`no pages found in ${inputs.join(', ')}`);
    return await work(workspace);
  } finally {
    clearProgress();
    await workspace.close();
  }
}

function reportSkipped({ skipped }: Workspace): void {
  for (const { name, source, reason, routine } of skipped)
    if (!routine) warn(`skipped ${name} in ${source}: ${reason}`);
  const routine = skipped.filter((file) => file.routine).length;
  if (routine) warn(`passed over ${counted(routine, 'file')} that ${routine === 1 ? 'is no page' : 'are not pages'}`);
}
