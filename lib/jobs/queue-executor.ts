import { randomUUID } from 'node:crypto';
import { Queue, QueueEvents } from 'bullmq';
import { InputError, messageOf } from '../support/errors.ts';
import { packageVersion } from '../support/package-files.ts';
import type { Executor } from './executor.ts';
import { connectRedis, KEPT_SECONDS, modelKey, outcomesKey, QUEUE_NAME, type ShardJob } from './queue.ts';
import type { ApplyTask } from './tasks.ts';

const SHARDS_A_WORKER = 8;
const WAIT_FOR_WORKER_SECONDS = 30;

/** Fits on `local`, and hands every shard of applying to `unmold worker` processes. */
export async function queueExecutor(url: string, local: Executor): Promise<Executor> {
  const connection = await connectRedis(url);
  const queue = new Queue<ShardJob>(QUEUE_NAME, { connection });
  const events = new QueueEvents(QUEUE_NAME, { connection });
  // Each waiting shard listens, and the connection's own listener already copes with errors.
  for (const emitter of [queue, events]) emitter.setMaxListeners(0).addListener('error', () => {});
  const sentModels = new Set<string>();

  async function apply({ step, models, pages }: ApplyTask): Promise<string[]> {
    const unsent = Object.entries(models).filter(([key]) => !sentModels.has(key));
    for (const [key] of unsent) sentModels.add(key);
    await Promise.all(unsent.map(([key, model]) => connection.set(modelKey(key), model, 'EX', KEPT_SECONDS)));
    const jobId = randomUUID();
    const lifetime = { age: 3600, count: 10_000 };
    const job = await queue.add(
      step,
      { step, pages, version: packageVersion() },
      { jobId, removeOnComplete: lifetime, removeOnFail: lifetime },
    );
    await job.waitUntilFinished(events).catch((error: unknown) => {
      throw new InputError(`a worker failed: ${messageOf(error)}`);
    });
    const [outcomes] = await Promise.all([
      connection.get(outcomesKey(jobId)),
      connection.del(outcomesKey(jobId)),
      job.remove().catch(() => {}),
    ]);
    if (outcomes === null) throw new InputError('Redis has dropped a result. Set its maxmemory-policy to noeviction.');
    return outcomes.split('\n');
  }

  const disconnect = async () => {
    await Promise.all([queue.close(), events.close()]);
    connection.disconnect();
  };
  const workers = await waitForWorkers(queue);
  if (!workers) {
    await disconnect();
    throw new InputError(
      `no worker joined the queue in ${WAIT_FOR_WORKER_SECONDS} s. Start one with "unmold worker --queue …".`,
    );
  }
  return {
    remote: true,
    concurrency: Math.max(local.concurrency, workers * SHARDS_A_WORKER),
    run: (name, input, run) =>
      name === 'apply' ? (apply(input as ApplyTask) as Promise<never>) : local.run(name, input, run),
    close: async () => void (await Promise.all([disconnect(), local.close()])),
  };
}

async function waitForWorkers(queue: Queue<ShardJob>): Promise<number> {
  const deadline = Date.now() + WAIT_FOR_WORKER_SECONDS * 1000;
  for (;;) {
    const workers = await queue.getWorkersCount();
    if (workers || Date.now() > deadline) return workers;
    await new Promise((resolve) => setTimeout(resolve, 200));
  }
}
