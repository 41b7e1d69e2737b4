#!/usr/bin/env node
import { setFlagsFromString } from 'node:v8';
import { Command, CommanderError } from 'commander';
import { isInputError } from '../support/errors.ts';
import { packageVersion } from '../support/package-files.ts';
import { EXIT } from './exit-status.ts';
import { warn } from './terminal.ts';

/** Each has a file in commands/ whose default export fills in the command. */
const COMMANDS = [
  'serve',
  'pages',
  'spectrum',
  'templates',
  'content',
  'pattern',
  'extract',
  'learn',
  'compare',
  'repair',
  'tables',
  'search',
  'organize',
  'crawl',
  'run',
  'worker',
  'example',
];

async function main(args: string[]): Promise<void> {
  const program = new Command('unmold')
    .description('Find the templates in saved web pages and take the data back out.')
    .version(packageVersion())
    .exitOverride();
  const asksAboutAll = ['-h', '--help', '-V', '--version'].includes(args[0]);
  if (!args.length || (args[0].startsWith('-') && !asksAboutAll)) args = ['serve', ...args];
  for (const name of COMMANDS.includes(args[0]) ? [args[0]] : COMMANDS) {
    const define = ((await import(`./commands/${name}.ts`)) as { default: (command: Command) => void }).default;
    define(program.command(name));
  }
  // Every thread compiles the parser for itself, and with V8's usual inlining that takes a core for a second or more.
  if (args[0] !== 'spectrum') setFlagsFromString('--max-inlined-bytecode-size=30');
  await program.parseAsync(args, { from: 'user' });
}

// The reader has all it wants, as in `unmold pages … | head`.
process.stdout.on('error', (error: NodeJS.ErrnoException) => {
  if (error.code !== 'EPIPE') warn(`the output could not be written: ${error.message}`);
  process.exit(error.code === 'EPIPE' ? EXIT.done : EXIT.badInput);
});

main(process.argv.slice(2)).catch((error: unknown) => {
  if (error instanceof CommanderError) {
    process.exitCode = error.exitCode === 0 ? EXIT.done : EXIT.badUsage;
  } else {
    if (!isInputError(error)) throw error;
    warn(error.message);
    process.exitCode = EXIT.badInput;
  }
});
