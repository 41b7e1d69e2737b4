import type { StepName } from './names.ts';
import type { Step } from './step.ts';

/** Steps load on demand, so that a command pays only for those it runs. */
export async function loadStep(name: StepName): Promise<Step> {
  return ((await import(`../steps/${name}/step.ts`)) as { default: Step }).default;
}
