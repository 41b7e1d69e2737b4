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
  }

  async run<Name extends keyof Tasks & string>(
    name: Name,
    input: Parameters<Tasks[Name]>[0],
    { signal, progress }: Run = {},
  ): Promise<Awaited<ReturnType<Tasks[Name]>>> {
    signal?.throwIfAborted();
    if (!progress) return this.piscina.run({ name, input } satisfies ThreadMessage, { signal });
    const { port1, port2 } = new MessageChannel();
    port1.on('message', (report: Progress) => progress(report));
    try {
      return await this.piscina.run({ name, input, port: port2 } satisfies ThreadMessage, {
        signal,
        transferList: [port2] as never,
      });
    } finally {
      port1.close();
    }
  }

  close(): Promise<void> {
    return this.piscina.destroy();
  }
}
