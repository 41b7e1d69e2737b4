import { isInputError } from '../support/errors.ts';
import { throttled } from '../support/throttle.ts';
import type { ThreadMessage, ThreadTasks } from './thread-pool.ts';

const PROGRESS_INTERVAL = 80;

/** The default export of a `*.worker.ts` that a ThreadPool runs. */
export function threadHandler(tasks: ThreadTasks) {
  return async ({ name, input, port }: ThreadMessage): Promise<unknown> => {
    const progress = port && throttled((report: unknown) => port.postMessage(report), PROGRESS_INTERVAL);
    try {
      return await tasks[name](input as never, { progress });
    } catch (error) {
      // Cloning an error drops its class and name; cloning its cause keeps the mark.
      throw isInputError(error) ? new Error(error.message, { cause: error.name }) : error;
    }
  };
}
