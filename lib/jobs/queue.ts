/** What the two ends of the queue agree on. Models and outcomes are large, so they lie beside the jobs, with a lifetime. */
import { Redis } from 'ioredis';
import { InputError, messageOf } from '../support/errors.ts';
import type { ApplyTask } from './tasks.ts';

export const QUEUE_NAME = 'unmold';
export const KEPT_SECONDS = 24 * 3600;

export interface ShardJob extends Pick<ApplyTask, 'step' | 'pages'> {
  /** Both ends must be the same release, or results would depend on who did the work. */
  version: string;
}

export const modelKey = (model: string) => `${QUEUE_NAME}:model:${model}`;
export const outcomesKey = (jobId: string) => `${QUEUE_NAME}:outcomes:${jobId}`;

/** Fails at once if Redis cannot be reached. Once connected, it waits out a lost connection. */
export async function connectRedis(url: string): Promise<Redis> {
  if (!URL.canParse(url) || !/^rediss?:$/.test(new URL(url).protocol)) {
    throw new InputError('the queue must be a Redis address, such as redis://127.0.0.1:6379');
  }
  const redis = new Redis(url, { lazyConnect: true, maxRetriesPerRequest: null });
  let cause: unknown;
  redis.on('error', (error) => (cause = error));
  try {
    await redis.connect();
    await redis.ping();
    return redis;
  } catch (error) {
    redis.disconnect();
    // The host only: the address may hold a password.
    throw new InputError(`cannot reach Redis at ${new URL(url).host}: ${messageOf(cause ?? error)}`);
  }
}
