import { randomUUID } from 'node:crypto';
import { createWriteStream, readFileSync } from 'node:fs';
import { realpath, rename, rm, stat } from 'node:fs/promises';
import path from 'node:path';
import type { Writable } from 'node:stream';
import { finished } from 'node:stream/promises';
import { getSystemErrorMap } from 'node:util';
import { InputError } from './errors.ts';
import { removeAtExit } from './leftovers.ts';

/** A failure of the file system as "name: no such file or directory"; any other error unchanged. */
export function explainFileError(error: unknown, file: string): unknown {
  const cause = getSystemErrorMap().get((error as NodeJS.ErrnoException | null)?.errno ?? 0)?.[1];
  return cause ? new InputError(`${file}: ${cause}`) : error;
}

export function readUserFile(file: string): Buffer {
  try {
    return readFileSync(file);
  } catch (error) {
    throw explainFileError(error, file);
  }
}

/** Writes beside the file and renames at the end, so that a failure never replaces a good file. */
export async function writeAtomically(
  file: string,
  content: string | ((out: Writable) => Promise<void>),
): Promise<void> {
  const target = await realpath(file).catch(() => file);
  const existing = await stat(target).catch(() => undefined);
  // A device or a pipe cannot be replaced, only written to.
  const inPlace = existing !== undefined && !existing.isFile();
  const partial = inPlace ? target : path.join(path.dirname(target), `.unmold-${randomUUID()}.partial`);
  const settled = inPlace ? undefined : removeAtExit(partial);
  const out = createWriteStream(partial, { mode: existing?.mode, flush: !inPlace });
  const fill = async () => {
    if (typeof content === 'string') out.write(content);
    else await content(out);
    out.end();
  };
  try {
    await Promise.all([finished(out), fill()]);
    if (!inPlace) await rename(partial, target);
  } catch (error) {
    if (!out.closed) await new Promise<void>((resolve) => out.once('close', resolve).destroy());
    if (!inPlace) await rm(partial, { force: true });
    throw explainFileError(error, file);
  } finally {
    settled?.();
  }
}
