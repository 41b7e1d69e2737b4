import { availableParallelism } from 'node:os';
import type { Executor } from './executor.ts';
import { ThreadPool } from './thread-pool.ts';

const MOST_THREADS = 8;

export function poolExecutor(threads = Math.min(availableParallelism(), MOST_THREADS)): Executor {
  const pool = new ThreadPool('compute', threads);
  return { concurrency: threads, run: (name, input, run) => pool.run(name, input, run), close: () => pool.close() };
}
