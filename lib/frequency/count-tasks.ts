import { countBuckets, dealWindows } from './buckets.ts';
import { foldCopies } from './fold-copies.ts';
import { walkBuckets } from './walk-trie.ts';

/** The stages of a count. They work on shared memory, so any thread can run them. */
export const COUNT_TASKS = { foldCopies, countBuckets, dealWindows, walkBuckets };

export type CountTask = keyof typeof COUNT_TASKS;
export type CountInput<Name extends CountTask> = Parameters<(typeof COUNT_TASKS)[Name]>[0];
export type CountOutput<Name extends CountTask> = ReturnType<(typeof COUNT_TASKS)[Name]>;
