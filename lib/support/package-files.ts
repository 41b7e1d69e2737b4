import { createRequire } from 'node:module';
import path from 'node:path';

const require = createRequire(import.meta.url);

/** A file of this package, wherever it is installed and whichever chunk or source file asks. */
export function packageFile(...segments: string[]): string {
  return path.join(path.dirname(require.resolve('unmold/package.json')), ...segments);
}

export function packageVersion(): string {
  return (require('unmold/package.json') as { version: string }).version;
}

/** The built form of `<name>.worker.ts`, which may lie anywhere in lib/. */
export function workerFile(name: string): string {
  return packageFile('dist', `${name}.worker.js`);
}
