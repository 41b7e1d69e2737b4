import { availableParallelism } from 'node:os';
import { messageOf } from '../support/errors.ts';
import type { Run } from '../support/run.ts';
import type { Executor } from './executor.ts';
import type { ApplyTask, FitOutput, FitTask, TaskInput, TaskName, TaskOutput, TASKS } from './tasks.ts';
import { ThreadPool } from './thread-pool.ts';

const MOST_THREADS = 8;
/** Trees die young. A roomy young generation saves copying them to the old one. */
const YOUNG_MEGABYTES = 128;
const PAGE_SECONDS = 60;

function defaultThreads(): number {
  return Math.min(availableParallelism(), MOST_THREADS);
}

/** Runs tasks on threads. A page that hangs its thread or exhausts its memory fails alone. */
export function poolExecutor(threads = defaultThreads()): Executor {
  const pool = new ThreadPool<typeof TASKS>('compute', { threads, youngMegabytes: YOUNG_MEGABYTES });

  const pageSeconds = Number(process.env.UNMOLD_PAGE_SECONDS) || PAGE_SECONDS;

  async function fit(task: FitTask, run: Run): Promise<FitOutput> {
    const ended = await runWatched(pool, pageSeconds, 'fit', task, run);
    return 'output' in ended ? ended.output : fit({ ...task, applyToo: false }, run);
  }

  async function apply(task: ApplyTask, run: Run): Promise<string[]> {
    const ended = await runWatched(pool, pageSeconds, 'apply', task, run);
    if ('output' in ended) return ended.output;
    const others = await apply({ ...task, pages: task.pages.toSpliced(ended.culprit, 1) }, run);
    return others.toSpliced(ended.culprit, 0, JSON.stringify({ error: ended.error }));
  }

  return {
    concurrency: threads,
    run: (name, input, run) => ({ fit, apply })[name](input as never, run) as Promise<never>,
    close: () => pool.close(),
  };
}

async function runWatched<Name extends TaskName>(
  pool: ThreadPool<typeof TASKS>,
  pageSeconds: number,
  name: Name,
  task: TaskInput<Name>,
  run: Run,
): Promise<{ output: TaskOutput<Name> } | { culprit: number; error: string }> {
  const cursor = new Int32Array(new SharedArrayBuffer(4)).fill(-1);
  const stuck = new AbortController();
  let [seen, seconds] = [-1, 0];
  const watchdog = setInterval(() => {
    seconds = cursor[0] === seen ? seconds + 1 : 0;
    seen = cursor[0];
    if (seen >= 0 && seconds >= pageSeconds) stuck.abort();
  }, 1000);
  try {
    const signal = run.signal ? AbortSignal.any([run.signal, stuck.signal]) : stuck.signal;
    return { output: await pool.run(name, { ...task, cursor }, { ...run, signal }) };
  } catch (error) {
    const outOfMemory = (error as NodeJS.ErrnoException).code === 'ERR_WORKER_OUT_OF_MEMORY';
    if (run.signal?.aborted || cursor[0] < 0 || !(stuck.signal.aborted || outOfMemory)) throw error;
    return { culprit: cursor[0], error: outOfMemory ? messageOf(error) : `it took more than ${pageSeconds} s` };
  } finally {
    clearInterval(watchdog);
  }
}
