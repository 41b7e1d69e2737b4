import { mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import path from 'node:path';
import type { Page } from '../page/page.ts';
import type { Run } from '../support/run.ts';
import { openPage } from './page-ref.ts';
import { scanInputs, type Skipped } from './scan.ts';

export interface ReadOptions extends Run {
  /** Hears of every file that gave no page. Without it, those that could not be read become process warnings. */
  onSkip?: (skipped: Skipped) => void;
}

let scratch: string | undefined;

/**
 * The pages in files, folders and archives, in a stable order. Each is read from disk when first used.
 * Pages from archives lie in a temporary folder until the process exits; a `Workspace` frees them on `close`.
 */
export async function readPages(
  inputs: string | readonly string[],
  { onSkip = warn, ...run }: ReadOptions = {},
): Promise<Page[]> {
  const { pages, skipped } = await scanInputs([inputs].flat(), { ...run, spoolFolder });
  for (const file of skipped) onSkip(file);
  return pages.map(openPage);
}

function warn({ name, source, reason, routine }: Skipped): void {
  if (!routine) process.emitWarning(`skipped ${name} in ${source}: ${reason}`, 'UnmoldWarning');
}

function spoolFolder(): string {
  if (scratch) return scratch;
  const folder = (scratch = mkdtempSync(path.join(tmpdir(), 'unmold-')));
  process.once('exit', () => rmSync(folder, { recursive: true, force: true }));
  return folder;
}
