import { InvalidArgumentError, Option, type Command } from 'commander';
import { withInputs, withOutput, withQueue, type InputOptions, type OutputOptions } from '../options.ts';

export interface ExtractOptions extends InputOptions, OutputOptions {
  wrapper?: string;
  spans?: boolean;
  check?: string[];
  list?: string;
  join?: boolean;
  saveWrapper?: string;
}

function listChoice(text: string): string {
  if (/^(?:[1-6]|page)$/.test(text)) return text;
  throw new InvalidArgumentError('It must be a number from 1 to 6, or "page".');
}

const draftOption = (flags: string, description: string) => new Option(flags, description).conflicts('wrapper');

export default function define(command: Command): void {
  withQueue(withOutput(withInputs(command)))
    .description('extract records with a wrapper, or draft a table without one')
    .option('--wrapper <file>', 'a wrapper written by `unmold learn` or saved from a notebook')
    .option(
      '--check <sentence>',
      'exit with status 3 unless it holds, as in "price filled on 98% of pages"; may be repeated',
      (check: string, earlier: string[] = []) => [...earlier, check],
    )
    .option('--spans', 'give each value as {text, start, end}')
    .addOption(
      draftOption('--list <n>', 'draft from the nth best list, or "page" for a row a page').argParser(listChoice),
    )
    .addOption(draftOption('--join', 'give each list row the columns of the page that it links to').conflicts('spans'))
    .addOption(draftOption('--save-wrapper <file>', 'also save the draft as a wrapper'))
    .action(async (inputs: string[], { wrapper, ...options }: ExtractOptions) => {
      if (wrapper === undefined && options.check) command.error("error: option '--check' needs '--wrapper'");
      if (wrapper === undefined) return (await import('../extract-draft.ts')).extractDraft(inputs, options);
      return (await import('../extract-with-wrapper.ts')).extractWithWrapper(inputs, { ...options, wrapper });
    });
}
