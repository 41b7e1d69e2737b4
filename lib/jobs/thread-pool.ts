import { setMaxListeners } from 'node:events';
import { MessageChannel, type MessagePort } from 'node:worker_threads';
import { Piscina } from 'piscina';
import { workerFile } from '../support/package-files.ts';
import type { Progress, Run } from '../support/run.ts';

export interface ThreadMessage {
  name: string;
  input: unknown;
  /** Where progress goes, if anybody listens. */
  port?: MessagePort;
}

export type ThreadTasks = Record<string, (input: never, run: Run) => unknown>;

interface PoolOptions {
  threads: number;
  /** How many to start at once and keep. The others start when needed and end when idle. */
  warm?: number;
  youngMegabytes?: number;
  workerData?: unknown;
}

const IDLE_TIMEOUT = 30_000;

/** Threads that run the tasks of one `*.worker.ts`. Cancelling ends the thread, so it stops even a runaway task. */
export class ThreadPool<Tasks extends ThreadTasks> {
  private readonly piscina: Piscina;
  /** Aborted once the last thread has failed to start. Piscina would leave the tasks waiting for ever. */
  private readonly broken = new AbortController();

  constructor(worker: string, { threads, warm = threads, youngMegabytes, workerData }: PoolOptions) {
    this.piscina = new Piscina({
      filename: workerFile(worker),
      minThreads: warm,
      maxThreads: threads,
      idleTimeout: IDLE_TIMEOUT,
      workerData,
      atomics: 'disabled',
      recordTiming: false,
      resourceLimits: youngMegabytes ? { maxYoungGenerationSizeMb: youngMegabytes } : {},
    });
    setMaxListeners(0, this.broken.signal);
    this.piscina.on('error', (error) => this.piscina.threads.length || this.broken.abort(error));
  }

  async run<Name extends keyof Tasks & string>(
    name: Name,
    input: Parameters<Tasks[Name]>[0],
    { signal, progress }: Run = {},
  ): Promise<Awaited<ReturnType<Tasks[Name]>>> {
    const stop = signal ? AbortSignal.any([signal, this.broken.signal]) : this.broken.signal;
    stop.throwIfAborted();
    const channel = progress && new MessageChannel();
    channel?.port1.on('message', (report: Progress) => progress?.(report));
    try {
      const message: ThreadMessage = { name, input, port: channel?.port2 };
      return await this.piscina.run(message, { signal: stop, transferList: (channel ? [channel.port2] : []) as never });
    } catch (error) {
      throw this.broken.signal.reason ?? error;
    } finally {
      channel?.port1.close();
    }
  }

  close(): Promise<void> {
    return this.piscina.destroy();
  }
}
