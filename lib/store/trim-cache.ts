import { existsSync, readdirSync, rmSync, statSync } from 'node:fs';
import path from 'node:path';
import { resultsFolder } from './result-file.ts';

/** Half is for cells' results, a quarter for models and pages' outcomes, and a quarter for steps' own files. */
export const CACHE_BYTES = (Number(process.env.UNMOLD_CACHE_MB) || 8000) * 1e6;

/** A file that has been written to this lately may belong to a run that is under way. */
const IN_USE_MILLISECONDS = 10 * 60_000;

export function stepFilesFolder(cache: string): string {
  return path.join(cache, 'files');
}

/** Removes the files used longest ago. `keep` holds the keys of the results that open notebooks show. */
export function trimCacheFiles(cache: string, keep: string[], bytes = CACHE_BYTES): void {
  trimFolder(resultsFolder(cache), bytes / 2, new Set(keep.map((key) => `${key}.db`)));
  trimFolder(stepFilesFolder(cache), bytes / 4, new Set());
}

/** Removes what stopped runs left. No run may be under way. */
export function removePartialResults(cache: string): void {
  for (const { name, file } of filesIn(resultsFolder(cache)))
    if (name.endsWith('.partial')) rmSync(file, { force: true });
}

function trimFolder(folder: string, bytes: number, keep: Set<string>): void {
  let total = 0;
  for (const { name, file, size, written } of filesIn(folder).sort((a, b) => b.used - a.used)) {
    total += size;
    const inUse = keep.has(name) || (!/^[\da-f]{32}\.db$/.test(name) && Date.now() - written < IN_USE_MILLISECONDS);
    if (total > bytes && !inUse) rmSync(file, { force: true });
  }
}

function filesIn(folder: string) {
  const names = existsSync(folder) ? readdirSync(folder, { recursive: true, encoding: 'utf8' }) : [];
  return names.flatMap((name) => {
    const file = path.join(folder, name);
    const stats = statSync(file, { throwIfNoEntry: false });
    return stats?.isFile()
      ? [{ name, file, size: stats.size, used: Math.max(stats.atimeMs, stats.mtimeMs), written: stats.mtimeMs }]
      : [];
  });
}
