import type { Command } from 'commander';
import { EXIT } from '../exit-status.ts';
import { wholeNumber } from '../options.ts';

const DEFAULT_PORT = 4747;

export default function define(command: Command): void {
  command
    .description('start the notebook app (the default command)')
    .option('--port <n>', 'the port, or 0 for any free one', wholeNumber(0, 65535), DEFAULT_PORT)
    .option('--host <address>', 'the address to listen on; any but loopback needs UNMOLD_TOKEN', '127.0.0.1')
    .action(async (options: { port: number; host: string }) => {
      const { startServer } = await import('../../server/start.ts');
      const server = await startServer({ ...options, token: process.env.UNMOLD_TOKEN || undefined });
      console.log(`Unmold is running at ${server.url}`);
      for (const signal of ['SIGINT', 'SIGTERM'])
        process.once(signal, () => void server.close().finally(() => process.exit(EXIT.done)));
    });
}
