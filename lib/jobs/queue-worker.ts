import { existsSync } from 'node:fs';
import { hostname } from 'node:os';
import { Worker, type Job } from 'bullmq';
import { unique } from '../support/collections.ts';
import { packageVersion } from '../support/package-files.ts';
import { RecentMap } from '../support/recent-map.ts';
import { poolExecutor } from './pool-executor.ts';
import { connectRedis, KEPT_SECONDS, modelKey, outcomesKey, QUEUE_NAME, type ShardJob } from './queue.ts';

/** A dead worker's shards go to another after about this long. The work is on threads, so a live one renews in time. */
const LOCK_MILLISECONDS = 6000;
const MOST_TAKEOVERS = 5;

export interface QueueWorkerOptions {
  threads?: number;
  /** Told of each shard when it is taken up. */
  onShard?: (step: string, pages: number) => void;
  onError?: (error: Error) => void;
}

/** Serves the queue until `close`, which finishes the shards under way. */
export async function startQueueWorker(url: string, { threads, onShard, onError }: QueueWorkerOptions = {}) {
  const connection = await connectRedis(url);
  const executor = poolExecutor(threads);
  const recentModels = new RecentMap<string, string>(256);

  async function modelOf(key: string): Promise<[string, string]> {
    const model = recentModels.get(key) ?? (await connection.getex(modelKey(key), 'EX', KEPT_SECONDS));
    if (model === null) throw new Error('Redis has dropped a model. Set its maxmemory-policy to noeviction.');
    recentModels.set(key, model);
    return [key, model];
  }

  async function serve({ id, data: { step, pages, version } }: Job<ShardJob>): Promise<void> {
    if (version !== packageVersion()) throw new Error(`${hostname()} runs Unmold ${packageVersion()}, not ${version}`);
    const unseen = unique(pages.map(({ ref }) => ref.location.file)).find((file) => !existsSync(file));
    if (unseen)
      throw new Error(
        `${hostname()} cannot see ${unseen}. Put the inputs, and --shared, on a path that all machines see.`,
      );
    onShard?.(step, pages.length);
    const models = Object.fromEntries(await Promise.all(unique(pages.map(({ model }) => model)).map(modelOf)));
    const outcomes = await executor.run('apply', { step, models, pages }, {});
    await connection.set(outcomesKey(id!), outcomes.join('\n'), 'EX', KEPT_SECONDS);
  }

  const worker = new Worker<ShardJob>(QUEUE_NAME, serve, {
    connection,
    // One more than the threads, so that the next shard is at hand when a thread comes free.
    concurrency: executor.concurrency + 1,
    lockDuration: LOCK_MILLISECONDS,
    stalledInterval: LOCK_MILLISECONDS / 3,
    maxStalledCount: MOST_TAKEOVERS,
  });
  worker.on('error', (error) => onError?.(error));
  await worker.waitUntilReady();
  return {
    async close() {
      await worker.close();
      await executor.close();
      connection.disconnect();
    },
  };
}
