/** Runs cells. It folds and writes their results, and hands the pages to a pool of its own. */
import { constants, getPriority, setPriority } from 'node:os';
import { poolExecutor } from '../../jobs/pool-executor.ts';
import { threadHandler } from '../../jobs/thread-handler.ts';
import { computeCell, type CellJob } from '../../notebook/compute-cell.ts';
import { trimCacheFiles } from '../../store/trim-cache.ts';
import type { Run } from '../../support/run.ts';
import { home, store } from './thread-store.ts';

// Clicks and the browser go first. Only on Linux is a priority the thread's own, passed on to those that it starts.
if (process.platform === 'linux') setPriority(Math.max(getPriority(), constants.priority.PRIORITY_BELOW_NORMAL));

const executor = poolExecutor();

export const tasks = {
  async compute({ job, shown }: { job: CellJob; shown: string[] }, run: Run): Promise<number> {
    const elapsed = await computeCell(job, { home, store, executor }, run);
    trimCacheFiles(home.cache, [...shown, job.result]);
    return elapsed;
  },
};

export default threadHandler(tasks);
