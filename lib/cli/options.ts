/** The arguments and options that commands share. */
import { InvalidArgumentError, Option, type Command } from 'commander';
import { EXPORT_FORMATS, type ExportFormat } from '../export/formats.ts';

export interface InputOptions {
  threads?: number;
  queue?: string;
  shared?: string;
}

export interface OutputOptions {
  format?: ExportFormat;
  out?: string;
}

export function wholeNumber(least = 0, most = Number.MAX_SAFE_INTEGER): (text: string) => number {
  return (text) => {
    if (/^\d+$/.test(text.trim()) && Number(text) >= least && Number(text) <= most) return Number(text);
    const range = most === Number.MAX_SAFE_INTEGER ? `of at least ${least}` : `from ${least} to ${most}`;
    throw new InvalidArgumentError(`It must be a whole number ${range}.`);
  };
}

export function commaList(text: string): string[] {
  return text
    .split(/[,，、]/)
    .map((item) => item.trim())
    .filter(Boolean);
}

/** For an option that may be given several times. */
export function repeated(value: string, earlier: string[] = []): string[] {
  return [...earlier, value];
}

export function withThreads(command: Command): Command {
  return command.option('--threads <n>', 'threads to use (default: one a core)', wholeNumber(1, 256));
}

export function withInputs(command: Command): Command {
  return withThreads(command.argument('<inputs...>', 'files, folders and archives of saved pages'));
}

export function withOutput(command: Command): Command {
  const format = new Option(
    '--format <format>',
    "output format (default: by --out's extension, else jsonl, or table in a terminal)",
  );
  return command.addOption(format.choices(Object.keys(EXPORT_FORMATS))).option('--out <file>', 'write to a file');
}

export function withQueue(command: Command): Command {
  return command
    .option('--queue <url>', 'spread the pages over `unmold worker` processes through this Redis server')
    .option('--shared <folder>', 'a folder that every worker sees, for pages unpacked from archives');
}
