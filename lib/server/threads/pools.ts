import { ThreadPool } from '../../jobs/thread-pool.ts';
import type { Home } from '../../store/home.ts';
import type { tasks as cells } from './cells.worker.ts';
import type { tasks as clicks } from './clicks.worker.ts';
import type { tasks as files } from './files.worker.ts';
import type { tasks as rows } from './rows.worker.ts';

/** Each kind of work has threads of its own, so that a long task of one kind never holds up another. */
export function startPools(home: Home) {
  return {
    cells: new ThreadPool<typeof cells>('cells', { threads: 3, warm: 1, workerData: home }),
    clicks: new ThreadPool<typeof clicks>('clicks', { threads: 1, workerData: home }),
    rows: new ThreadPool<typeof rows>('rows', { threads: 2, warm: 1, workerData: home }),
    files: new ThreadPool<typeof files>('files', { threads: 3, warm: 1, workerData: home }),
  };
}

export type Pools = ReturnType<typeof startPools>;
