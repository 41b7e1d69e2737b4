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

/** Threads that run the tasks of one `*.worker.ts`. Cancelling ends the thread, so it stops even a runaway task. */
export class ThreadPool {
  private readonly piscina: Piscina;

  constructor(
    worker: string,
    readonly threads: number,
  ) {
    this.piscina = new Piscina({
      filename: workerFile(worker),
      minThreads: threads,
      maxThreads: threads,
      atomics: 'disabled',
      recordTiming: false,
      // Trees die young. A roomy young generation saves copying them to the old one.
      resourceLimits: { maxYoungGenerationSizeMb: 192 },
    });
  }

  async run<Output>(name: string, input: unknown, { signal, progress }: Run = {}): Promise<Output> {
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
