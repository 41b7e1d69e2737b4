import type { Command } from 'commander';
import { withInputs, withOutput, withQueue, type InputOptions, type OutputOptions } from '../options.ts';

export interface ExtractOptions extends InputOptions, OutputOptions {
  wrapper?: string;
  spans?: boolean;
}

type Extract = (inputs: string[], options: ExtractOptions) => Promise<void>;

export default function define(command: Command): void {
  withQueue(withOutput(withInputs(command)))
    .description('extract records with a wrapper, or draft a table without one')
    .option('--wrapper <file>', 'a wrapper written by `unmold learn` or saved from a notebook')
    .option('--spans', 'give each value as {text, start, end}')
    .action(async (inputs: string[], options: ExtractOptions) => {
      const [file, name] =
        options.wrapper === undefined ? ['draft', 'extractDraft'] : ['with-wrapper', 'extractWithWrapper'];
      const module = (await import(`../extract-${file}.ts`)) as Record<string, Extract>;
      await module[name](inputs, options);
    });
}
