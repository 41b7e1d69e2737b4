import type { Page } from '../../lib/page/page.ts';

export interface BenchContext {
  /** The folder of pages: the `pages/` of the folder given, else an example corpus written for the run. */
  folder: string;
  /** Fresh handles, so that no timing gains from another's parsing. */
  pages: () => Page[];
  /** The lines of the folder's `gold.jsonl`; none if it has no such file. */
  gold: any[];
  /** Whether `--full` asked for the experiments that take minutes. */
  full: boolean;
  /** Adds a row to the printed table. */
  report: (row: Record<string, string | number>) => void;
}

/** The default export of a `*.bench.ts` in this folder. */
export type Bench = (context: BenchContext) => void | Promise<void>;

export async function timed<T>(work: () => T | Promise<T>): Promise<{ value: T; ms: number }> {
  const began = performance.now();
  const value = await work();
  return { value, ms: performance.now() - began };
}
