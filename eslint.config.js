import next from 'eslint-config-next/core-web-vitals';
import { defineConfig, globalIgnores } from 'eslint/config';
import typescript from 'typescript-eslint';

const ANALYSES =
  'corpus language frequency templates content patterns records wrappers evaluation tables search associations crawl export';

/** The folders of lib/ from the bottom up: each may import only its own layer and those before it. */
const LAYERS = [
  ['support'],
  ['page'],
  ANALYSES.split(' '),
  ['steps'],
  ['examples'],
  ['store', 'jobs', 'notebook'],
  ['server'],
  ['cli'],
];

const layering = LAYERS.map((folders, level) => {
  const above = [...LAYERS.slice(level + 1).flat(), 'app', 'components'];
  const patterns = [
    { regex: `^(\\.\\./)+(${above.join('|')})/`, message: 'Imports point down the layers only.' },
    { regex: '^(next|react|react-dom|@)(/|$)', message: 'lib/ knows nothing of the web app.' },
  ];
  return {
    files: folders.map((folder) => `lib/${folder}/**`),
    rules: { 'no-restricted-imports': ['error', { patterns }] },
  };
});

const SERVER_ONLY = {
  regex: '^(node:|@/lib/(index|store/|jobs/|cli/|page/page\\.ts|steps/.*/step\\.ts))',
  allowTypeImports: true,
  message: 'The browser takes only types and small pure helpers from lib/.',
};

export default defineConfig(
  globalIgnores(['dist', 'out', '.next', 'next-env.d.ts', 'test-results', 'playwright-report']),
  next.map((config) => (config.ignores ? config : { ...config, files: ['{app,components}/**/*.{ts,tsx}'] })),
  typescript.configs.recommended,
  {
    rules: {
      eqeqeq: ['error', 'smart'],
      '@typescript-eslint/no-unused-vars': ['error', { ignoreRestSiblings: true, argsIgnorePattern: '^_' }],
    },
  },
  layering,
  {
    files: ['{app,components}/**'],
    rules: {
      '@typescript-eslint/no-restricted-imports': ['error', { patterns: [SERVER_ONLY] }],
      // Only about the React Compiler, which this app does not use.
      'react-hooks/incompatible-library': 'off',
    },
  },
  { files: ['test/**'], rules: { '@typescript-eslint/no-explicit-any': 'off' } },
);
