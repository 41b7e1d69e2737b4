import type { Executor } from '../jobs/executor.ts';
import { runStep, type PageFlow, type StepRun } from '../jobs/run-step.ts';
import type { Folders } from '../steps/step.ts';
import type { Home } from '../store/home.ts';
import type { PageStore } from '../store/page-store.ts';
import { ResultWriter } from '../store/result-file.ts';
import { SqliteStepCache } from '../store/step-cache.ts';
import { CACHE_BYTES, stepFilesFolder } from '../store/trim-cache.ts';
import type { Run } from '../support/run.ts';
import type { CellResult } from './cell-result.ts';
import { findPinned, flowOfImports, mergeFlows } from './flows.ts';
import type { PlannedCell } from './plan.ts';
import { idsOf, StoredResults, withIds } from './stored-results.ts';

export interface CellJob {
  cell: PlannedCell;
  /** The key to store the result under. */
  result: string;
  /** The keys of the inputs' results. */
  inputs: string[];
}

const LISTED_FAILURES = 200;

export function foldersOf(home: Home): Folders {
  return { cache: stepFilesFolder(home.cache), data: home.data };
}

/** Computes a cell from its inputs' cached results and caches its own. Returns how long that took, in milliseconds. */
export async function computeCell(
  { cell, result: key, inputs }: CellJob,
  { home, store, executor }: { home: Home; store: PageStore; executor: Executor },
  run: Run,
): Promise<number> {
  const began = performance.now();
  const { step, params } = cell;
  const stored = new StoredResults(store, home.cache);
  const flow =
    step === 'corpus'
      ? flowOfImports(store, cell.imports)
      : mergeFlows(inputs.map((input) => stored.flow(input, 'outgoing')));
  const pinned = findPinned(cell.pins, flow.pages, (name) => store.pagesNamed(name));
  const upstream = inputs.map((input) => stored.upstream(input));
  const cache = new SqliteStepCache(home.cache);
  const writer = new ResultWriter(home.cache, key);
  try {
    const found = await runStep({
      ...run,
      step,
      params,
      flow,
      pinned,
      inputs: upstream,
      inputsKey: inputs.join(),
      executor,
      cache,
      folders: foldersOf(home),
      emit: (table, row) => writer.add(table, row),
    });
    const elapsed = performance.now() - began;
    writer.commit({
      result: { key, params, elapsed, ...describe(found, flow, writer.rowCounts) },
      origin: { step, params, inputs, pinned: idsOf(pinned) },
      fitted: withIds(found.fitted),
      incoming: { pages: idsOf(flow.pages), groups: withIds(flow.groups) },
      outgoing: { pages: idsOf(found.flow.pages), groups: withIds(found.flow.groups) },
    });
    cache.trim(CACHE_BYTES / 4);
    return elapsed;
  } finally {
    writer.discard();
    cache.close();
  }
}

function describe(
  found: StepRun,
  flow: PageFlow,
  rowCounts: Map<string, number>,
): Omit<CellResult, 'key' | 'params' | 'elapsed'> {
  const { headline, summary, tables = {}, alarms = [], failures } = found;
  return {
    headline,
    summary,
    alarms,
    tables: Object.fromEntries(
      Object.entries(tables).map(([name, table]) => [name, { ...table, rows: rowCounts.get(name) ?? 0 }]),
    ),
    pages: flow.pages.length,
    groups: flow.groups.map((group) => ({ ...group, pages: group.pages.length })),
    failed: failures.length,
    failures: failures.slice(0, LISTED_FAILURES),
  };
}
