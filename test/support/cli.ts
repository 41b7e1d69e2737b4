import { spawnSync } from 'node:child_process';
import { packageFile } from '../../lib/support/package-files.ts';

export const BIN = packageFile('dist', 'unmold.js');

/** Runs the built command line. `lines` is its output read as JSON Lines. */
export function unmold(...args: (string | number)[]) {
  const { status, stdout, stderr } = spawnSync(process.execPath, [BIN, ...args.map(String)], {
    encoding: 'utf8',
    maxBuffer: 1 << 28,
  });
  return {
    status,
    stdout,
    stderr,
    get lines(): any[] {
      return stdout
        .split('\n')
        .filter(Boolean)
        .map((line) => JSON.parse(line));
    },
  };
}
