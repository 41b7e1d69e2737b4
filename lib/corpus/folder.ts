import { accessSync, constants, readdirSync, realpathSync, statSync, type Dirent, type Stats } from 'node:fs';
import path from 'node:path';
import { decodeNames, isLitter } from './names.ts';

/** A Buffer where the name is not UTF-8, and so has no string that opens it. */
export type DiskPath = string | Buffer;

export type Listed = { path: string } & ({ file: DiskPath; size: number } | { passed: string } | { error: unknown });

export const LITTER = 'it is a hidden or system file';

/** Every file below a folder, with its path from there. It opens none of them. */
export function listFolder(root: string): Generator<Listed> {
  const realRoot = realpathSync(root);
  const visited = new Set<string>();

  function* list(folder: DiskPath, prefix: string): Generator<Listed> {
    for (const { name, file, entry } of entriesOf(folder)) {
      const listed = prefix + name;
      if (isLitter(name)) {
        yield { path: listed, passed: LITTER };
        continue;
      }
      try {
        const stats = statSync(file);
        if (stats.isFile()) yield { path: listed, file, size: readableSize(file, stats) };
        else if (!stats.isDirectory()) yield { path: listed, passed: 'it is a device, pipe or socket' };
        else if (entry.isSymbolicLink() && !leadsSomewhereNew(file)) yield { path: listed, passed: REPEATED_FOLDER };
        else yield* list(file, `${listed}/`);
      } catch (error) {
        yield { path: listed, error };
      }
    }
  }

  function leadsSomewhereNew(link: DiskPath): boolean {
    const target = realpathSync(link);
    const isNew = !holds(target, realRoot) && ![realRoot, ...visited].some((folder) => holds(folder, target));
    if (isNew) visited.add(target);
    return isNew;
  }

  return list(root, '');
}

const REPEATED_FOLDER = 'it links to a folder that is already being read';

function holds(folder: string, other: string): boolean {
  return path.join(other, path.sep).startsWith(path.join(folder, path.sep));
}

function readableSize(file: DiskPath, { mode, size }: Stats): number {
  if (!(mode & constants.S_IROTH)) accessSync(file, constants.R_OK);
  return size;
}

function entriesOf(folder: DiskPath): { name: string; file: DiskPath; entry: Pick<Dirent, 'isSymbolicLink'> }[] {
  if (typeof folder === 'string') {
    const entries = readdirSync(folder, { withFileTypes: true });
    const prefix = path.join(folder, path.sep);
    if (!entries.some(({ name }) => name.includes('\ufffd'))) {
      return entries.map((entry) => ({ name: entry.name, file: prefix + entry.name, entry }));
    }
  }
  const entries = readdirSync(folder, { withFileTypes: true, encoding: 'buffer' });
  const { names } = decodeNames(entries.map(({ name }) => name));
  const prefix = Buffer.concat([Buffer.from(folder), Buffer.from(path.sep)]);
  return entries.map((entry, index) => ({ name: names[index], file: Buffer.concat([prefix, entry.name]), entry }));
}
