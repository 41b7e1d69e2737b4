import { readdirSync, statSync } from 'node:fs';
import path from 'node:path';
import { explainFileError } from '../support/files.ts';
import type { Run } from '../support/run.ts';
import type { PageRef } from './page-ref.ts';

/** A path, or a file that the user knows by another name than the one it has on our disk (an upload). */
export type Input = string | { file: string; name: string; source: string };

export interface Skipped {
  source: string;
  name: string;
  reason: string;
  /** Assets and system litter are passed over as a matter of course; the rest deserve a warning. */
  routine: boolean;
}

export interface Scan {
  /** In a stable order. */
  pages: PageRef[];
  skipped: Skipped[];
}

export interface ScanOptions extends Run {
  /** Gives a folder for the pages unpacked from archives. The caller removes it when done with the pages. */
  spoolFolder: () => string;
}

/** Lists the pages in files, folders and archives. Throws an InputError for an unreadable path among `inputs`. */
export async function scanInputs(inputs: readonly Input[], _options: ScanOptions): Promise<Scan> {
  const pages: PageRef[] = [];
  const add = (file: string, name: string, source: string) => {
    const stats = statSync(file);
    if (stats.isDirectory()) {
      for (const entry of readdirSync(file).sort())
        add(path.join(file, entry), name ? `${name}/${entry}` : entry, source);
      return;
    }
    name ||= path.basename(file);
    const kind = name.endsWith('.txt') ? 'text' : name.endsWith('.xml') ? 'xml' : 'html';
    pages.push({ id: String(pages.length), name, source, url: null, kind, size: stats.size, location: { file } });
  };
  for (const input of inputs) {
    const { file, name, source } = typeof input === 'string' ? { file: input, name: '', source: input } : input;
    try {
      add(path.resolve(file), name, source);
    } catch (error) {
      throw explainFileError(error, source);
    }
  }
  return { pages, skipped: [] };
}
