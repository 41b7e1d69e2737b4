import { setImmediate } from 'node:timers/promises';
import type { Run } from '../support/run.ts';
import { TASKS, type TaskInput, type TaskName, type TaskOutput } from './tasks.ts';

/** Somewhere to run tasks: this thread, a pool of threads, or a queue. */
export interface Executor {
  /** How many tasks to keep under way. */
  readonly concurrency: number;
  /** Set if applying happens on other machines than fitting. */
  readonly remote?: boolean;
  run<Name extends TaskName>(name: Name, input: TaskInput<Name>, run: Run): Promise<TaskOutput<Name>>;
  close(): Promise<void>;
}

export const inlineExecutor: Executor = {
  concurrency: 1,
  async run(name, input, run) {
    // Lets signals and timers through between tasks.
    await setImmediate();
    run.signal?.throwIfAborted();
    return TASKS[name](input as never, run) as Promise<never>;
  },
  close: async () => {},
};
