/** Bundles lib/ into dist/. Few files and lazy chunks are what lets a command start quickly. */
import { readdirSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import path from 'node:path';
import { build, type Plugin } from 'esbuild';

/** Every command and thread loads these, and as hundreds of loose modules they would be most of its start-up. */
const INLINED = ['zod', 'parse5', 'entities', 'encoding-sniffer', '@exodus/bytes'];

const packageOf = (specifier: string) => /^(?:@[^/]+\/)?[^/]+/.exec(specifier)?.[0] ?? '';

const externalPackages: Plugin = {
  name: 'external-packages',
  setup(bundler) {
    bundler.onResolve({ filter: /^[^./]/ }, ({ path: specifier, kind }) =>
      kind === 'entry-point' || INLINED.includes(packageOf(specifier)) ? undefined : { external: true },
    );
  },
};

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
  plugins: [externalPackages],
  platform: 'node',
  format: 'esm',
  target: 'node20',
  logLevel: 'error',
});

const licences = INLINED.map(
  (name) => `${name}\n\n${readFileSync(path.join('node_modules', name, 'LICENSE'), 'utf8')}`,
);
writeFileSync('dist/LICENSES.txt', licences.join('\n\n'));
