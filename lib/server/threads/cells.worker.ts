/** Runs cells. It folds and writes their results, and hands the pages to a pool of its own. */
import { poolExecutor } from '../../jobs/pool-executor.ts';
import { threadHandler } from '../../jobs/thread-handler.ts';
import { computeCell, type CellJob } from '../../notebook/compute-cell.ts';
import { trimCacheFiles } from '../../store/trim-cache.ts';
import type { Run } from '../../support/run.ts';
import { home, store } from './thread-store.ts';

const executor = poolExecutor();

export const tasks = {
  async compute({ job, shown }: { job: CellJob; shown: string[] }, run: Run): Promise<number> {
    const elapsed = await computeCell(job, { home, store, executor }, run);
    trimCacheFiles(home.cache, [...shown, job.result]);
    return elapsed;
  },
};

export default threadHandler(tasks);
