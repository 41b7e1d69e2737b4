import type { Command } from 'commander';
import { counted } from '../../support/strings.ts';
import { withThreads } from '../options.ts';
import { warn } from '../terminal.ts';

export default function define(command: Command): void {
  withThreads(command)
    .description('serve the jobs of commands that are run with --queue')
    .requiredOption('--queue <url>', 'the Redis server, such as redis://127.0.0.1:6379')
    .option('--verbose', 'report each shard of pages')
    .action(async ({ queue, threads, verbose }: { queue: string; threads?: number; verbose?: boolean }) => {
      const { startQueueWorker } = await import('../../jobs/queue-worker.ts');
      const worker = await startQueueWorker(queue, {
        threads,
        onShard: verbose ? (step, pages) => warn(`${step}: ${counted(pages, 'page')}`) : undefined,
        onError: (error) => warn(error.message),
      });
      warn('waiting for jobs');
      for (const signal of ['SIGINT', 'SIGTERM']) process.once(signal, () => void worker.close());
    });
}
