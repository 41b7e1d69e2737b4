import { queryOptions, useQueries } from '@tanstack/react-query';
import type { NotebookCell } from '@/lib/notebook/document.ts';
import type { StepName } from '@/lib/steps/names.ts';
import type { CellDefinition } from '../notebook/definition.ts';

/** The steps that bring or regroup pages, which are what most cells read. */
export const PAGE_STEPS: StepName[] = ['corpus', 'crawl', 'sites', 'templates'];

/** A step's cell is the default export of the folder of its name. */
export function definitionQuery(step: StepName) {
  return queryOptions({
    queryKey: ['definition', step],
    queryFn: async () => ((await import(`./${step}/index.tsx`)) as { default: CellDefinition }).default,
    gcTime: Infinity,
    structuralSharing: false,
  });
}

/** Those that have loaded so far. */
export function useDefinitions(steps: readonly NotebookCell['step'][]): Map<NotebookCell['step'], CellDefinition> {
  const names = [...new Set(steps)].filter((step) => step !== 'note');
  const loaded = useQueries({ queries: names.map(definitionQuery) });
  return new Map(loaded.flatMap(({ data }, index) => (data ? [[names[index], data] as const] : [])));
}

export function titleOf(cell: NotebookCell, definition: CellDefinition | undefined): string {
  return cell.title ?? definition?.title ?? cell.step[0].toUpperCase() + cell.step.slice(1);
}
