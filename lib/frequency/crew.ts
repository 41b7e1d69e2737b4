import { Worker } from 'node:worker_threads';
import { workerFile } from '../support/package-files.ts';
import type { Run } from '../support/run.ts';
import { COUNT_TASKS, type CountInput, type CountOutput, type CountTask } from './count-tasks.ts';

/** A thread that does its tasks in the order given, even while the thread that gave them is busy. A pool would not. */
class Hand {
  readonly worker = new Worker(workerFile('count'), { execArgv: [] });
  private readonly waiting: { resolve: (output: never) => void; reject: (error: unknown) => void }[] = [];

  constructor() {
    this.worker.on('message', (output) => this.waiting.shift()?.resolve(output as never));
    this.worker.on('error', (error) => this.waiting.splice(0).forEach(({ reject }) => reject(error)));
  }

  run<Name extends CountTask>(name: Name, input: CountInput<Name>): Promise<CountOutput<Name>> {
    this.worker.postMessage({ name, input });
    return new Promise((resolve, reject) => this.waiting.push({ resolve, reject }));
  }
}

/** The threads of one count: this one, and `size - 1` more. */
export class Crew {
  private readonly hands: Hand[];

  constructor(
    readonly size: number,
    private readonly run: Run,
  ) {
    this.hands = Array.from({ length: size - 1 }, () => new Hand());
  }

  /** Runs tasks in order, beside this thread if there is another. */
  inBackground<Name extends CountTask>(name: Name, input: CountInput<Name>): Promise<CountOutput<Name>> {
    return this.hands[0]?.run(name, input) ?? Promise.resolve(this.here(name, input));
  }

  /** One input for each thread. */
  together<Name extends CountTask>(name: Name, [own, ...others]: CountInput<Name>[]): Promise<CountOutput<Name>[]> {
    const elsewhere = others.map((input, hand) => this.hands[hand].run(name, input));
    return Promise.all([this.here(name, own), ...elsewhere]);
  }

  dismiss(): void {
    for (const { worker } of this.hands) void worker.terminate();
  }

  private here<Name extends CountTask>(name: Name, input: CountInput<Name>): CountOutput<Name> {
    return COUNT_TASKS[name](input as never, this.run) as CountOutput<Name>;
  }
}
