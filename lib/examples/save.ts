import { mkdirSync, readFileSync, writeFileSync } from 'node:fs';
import path from 'node:path';
import { InputError } from '../support/errors.ts';
import { explainFileError } from '../support/files.ts';
import type { ExampleFile } from './example.ts';

/** Writes an example into a folder. If any of its names is taken by a different file, nothing is written. */
export function saveExample(files: readonly ExampleFile[], folder: string): void {
  const wanted = files.map(({ name, content }) => ({ file: path.join(folder, name), bytes: Buffer.from(content) }));
  for (const { file, bytes } of wanted.filter(isMissing)) {
    try {
      mkdirSync(path.dirname(file), { recursive: true });
      writeFileSync(file, bytes, { flag: 'wx' });
    } catch (error) {
      throw explainFileError(error, file);
    }
  }
}

function isMissing({ file, bytes }: { file: string; bytes: Buffer }): boolean {
  try {
    if (readFileSync(file).equals(bytes)) return false;
  } catch (error) {
    if ((error as NodeJS.ErrnoException).code === 'ENOENT') return true;
    throw explainFileError(error, file);
  }
  throw new InputError(`${file}: a different file has this name, so nothing was written; choose another folder`);
}
