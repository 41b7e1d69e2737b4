/** Bundles lib/ into dist/. Few files and lazy chunks are what lets a command start quickly. */
import { readdirSync, rmSync } from 'node:fs';
import path from 'node:path';
import { build } from 'esbuild';

const workers = readdirSync('lib', { recursive: true, encoding: 'utf8' }).filter((file) => file.endsWith('.worker.ts'));

rmSync('dist/chunks', { recursive: true, force: true });
await build({
  entryPoints: [
    { in: 'lib/index.ts', out: 'index' },
    { in: 'lib/cli/main.ts', out: 'unmold' },
    ...workers.map((file) => ({ in: path.join('lib', file), out: path.basename(file, '.ts') })),
  ],
  outdir: 'dist',
  chunkNames: 'chunks/[name]-[hash]',
  bundle: true,
  splitting: true,
  packages: 'external',
  platform: 'node',
  format: 'esm',
  target: 'node20',
  logLevel: 'error',
});
