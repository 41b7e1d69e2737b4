export { flagOf, type PageFlag } from './flags.ts';
export { readPages, type ReadOptions } from './read-pages.ts';
export type { Skipped } from './scan.ts';
