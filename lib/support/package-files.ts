import { createRequire } from 'node:module';
import path from 'node:path';

/** A file of this package, wherever it is installed and whichever chunk or source file asks. */
export function packageFile(...segments: string[]): string {
  return path.join(path.dirname(createRequire(import.meta.url).resolve('unmold/package.json')), ...segments);
}

export function packageVersion(): string {
  return (createRequire(import.meta.url)('unmold/package.json') as { version: string }).version;
}

/** The built form of `<name>.worker.ts`, which may lie anywhere in lib/. */
export function workerFile(name: string): string {
  return packageFile('dist', `${name}.worker.js`);
}
