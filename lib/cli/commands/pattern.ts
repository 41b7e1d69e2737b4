import { InvalidArgumentError, Option, type Command } from 'commander';
import { commaList, withInputs, withOutput, type InputOptions, type OutputOptions } from '../options.ts';

export interface PatternCommandOptions extends InputOptions, OutputOptions {
  select?: string;
  by?: 'site' | 'template';
  ignoreText?: boolean;
  equal?: string[][];
  support?: number;
  lists: boolean;
  match?: string;
  save?: string;
  column?: { name: string; path: string }[];
  bindings?: boolean;
}

function share(text: string): number {
  const number = Number(text.replace(/%\s*$/, ''));
  const value = number > 1 || text.includes('%') ? number / 100 : number;
  if (value > 0 && value <= 1) return value;
  throw new InvalidArgumentError('It must be a share above 0, such as 0.9 or 90%.');
}

function tagSet(text: string, earlier: string[][] = []): string[][] {
  const tags = commaList(text.replace(/[\s|=]+/g, ','));
  if (tags.length < 2) throw new InvalidArgumentError('It must list two or more tags, such as b,strong.');
  return [...earlier, tags];
}

function column(text: string, earlier: PatternCommandOptions['column'] = []): PatternCommandOptions['column'] {
  const [, name, path] = /^([^=]+)=(.+)$/s.exec(text) ?? [];
  if (!name) throw new InvalidArgumentError('It must be a name and a variable or its path, such as price=x3.');
  return [...earlier, { name, path }];
}

export default function define(command: Command): void {
  withOutput(withInputs(command))
    .description('find the least generalised tag tree pattern of pages, or of selected elements')
    .option('--select <css>', 'learn from the elements that match, instead of whole pages')
    .addOption(new Option('--by <group>', 'find a pattern for each site or template').choices(['site', 'template']))
    .option('--ignore-text', 'treat every text as the same keyword')
    .option('--equal <tags>', 'treat these tags as one, such as b,strong (may be repeated)', tagSet)
    .option('--support <share>', 'explain at least this share, such as 90%, and list the rest (default: all)', share)
    .option('--no-lists', "use only the paper's notation, with no repeated sub-patterns")
    .option('--match <file>', 'match the pattern in this file instead of learning one')
    .addOption(new Option('--save <file>', 'also write the pattern as text, for --match').conflicts('by'))
    .option('--column <name=variable>', "print this variable's values instead (may be repeated)", column)
    .option('--bindings', "print every variable's values instead")
    .action(async (inputs: string[], options: PatternCommandOptions) => {
      const { printPatterns } = await import('../print-patterns.ts');
      await printPatterns(inputs, options);
    });
}
