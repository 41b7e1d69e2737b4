import { once } from 'node:events';
import type { Writable } from 'node:stream';
import { formatOfFile, type ExportFormat } from '../export/formats.ts';
import type { ExportTable } from '../export/write.ts';
import { writeAtomically } from '../support/files.ts';
import type { OutputOptions } from './options.ts';
import { clearProgress } from './terminal.ts';

const FLUSH_LENGTH = 1 << 16;

export function formatOf({ format, out }: OutputOptions): ExportFormat {
  if (format) return format;
  if (!out) return process.stdout.isTTY ? 'table' : 'jsonl';
  return formatOfFile(out) ?? 'jsonl';
}

/** To stdout, or to `--out`, which is replaced only if `write` succeeds. */
export function writeOutput({ out }: OutputOptions, write: (stream: Writable) => Promise<void>): Promise<void> {
  return out ? writeAtomically(out, write) : write(process.stdout);
}

/** Gives `produce` a way to print JSON Lines, in large writes that wait for a slow reader. */
export function writeLines(
  options: OutputOptions,
  produce: (print: (line: unknown) => Promise<void>) => Promise<void>,
): Promise<void> {
  return writeOutput(options, async (stream) => {
    let pending = '';
    const flush = async () => {
      clearProgress();
      const full = !stream.write(pending);
      pending = '';
      if (full) await once(stream, 'drain');
    };
    await produce(async (line) => {
      pending += `${JSON.stringify(line)}\n`;
      if (pending.length >= FLUSH_LENGTH) await flush();
    });
    await flush();
  });
}

export async function printTable(options: OutputOptions, table: ExportTable): Promise<void> {
  const { writeTable } = await import('../export/write.ts');
  clearProgress();
  await writeOutput(options, (stream) => writeTable(formatOf(options), table, stream));
}
