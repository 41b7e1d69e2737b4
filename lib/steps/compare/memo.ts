import { mkdir, readFile } from 'node:fs/promises';
import path from 'node:path';
import type { Memo } from '../../evaluation/compare.ts';
import { writeAtomically } from '../../support/files.ts';
import { hashOfJson } from '../../support/hash.ts';
import { packageVersion } from '../../support/package-files.ts';

/** Keeps each square in a file, so that a new label, an added method or a cancelled run costs only what is missing. */
export function fileMemo(folder: string, version: number): Memo {
  return async (identity, work, isWorthKeeping) => {
    const file = path.join(folder, `compare-${hashOfJson([packageVersion(), version, identity()])}.json`);
    const kept = await readFile(file, 'utf8')
      .then(JSON.parse)
      .catch(() => undefined);
    if (kept) return kept;
    const result = await work();
    if (isWorthKeeping(result)) {
      await mkdir(folder, { recursive: true });
      await writeAtomically(file, JSON.stringify(result));
    }
    return result;
  };
}
