/** How a cell reaches the rest of its notebook. */
import { keepPreviousData, useQuery } from '@tanstack/react-query';
import { useMemo } from 'react';
import type { NotebookCell } from '@/lib/notebook/document.ts';
import type { StepName } from '@/lib/steps/names.ts';
import { apiUrl, request } from '../app/api.ts';
import { useCell, useSession, useSnapshot } from './context.ts';
import type { AnyStep, ControlsProps, Params, Patch, StepResult } from './definition.ts';
import { ancestorsOf, insertCell, updateCell } from './edits.ts';
import type { NotebookSession } from './session.ts';

export interface NewCell extends Partial<Omit<NotebookCell, 'id'>> {
  step: NotebookCell['step'];
  /** The id of the cell that it goes below. Without it, it goes last. */
  after?: string;
}

export function cellElementId(id: string): string {
  return `cell-${id}`;
}

export function focusCell(id: string): void {
  // A cell that was just added is not drawn yet.
  requestAnimationFrame(() => {
    const element = document.getElementById(cellElementId(id));
    if (!element?.contains(document.activeElement)) element?.focus({ preventScroll: true });
    element?.scrollIntoView({ block: 'start' });
  });
}

function actionsOf(session: NotebookSession) {
  return {
    /** Adds a cell, moves to it and returns its id. */
    addCell({ after, ...cell }: NewCell, label: string): string {
      const id = `${cell.step}-${Math.random().toString(36).slice(2, 7)}`;
      session.edit(insertCell({ id, inputs: [], params: {}, ...cell }, after), label);
      focusCell(id);
      return id;
    },
    setParams<P = Params>(id: string, patch: Patch<P>, label: string): void {
      const { params: filled, cell: seen } = session.snapshot().cells.find(({ cell }) => cell.id === id) ?? {};
      const patchOf = ({ params }: NotebookCell) => {
        const current =
          JSON.stringify(params) === JSON.stringify(seen?.params) ? (filled ?? params) : { ...filled, ...params };
        return { params: { ...params, ...(typeof patch === 'function' ? patch(current as P) : patch) } };
      };
      session.edit(updateCell(id, patchOf), label);
    },
  };
}

export function useNotebookActions() {
  const session = useSession();
  return useMemo(() => actionsOf(session), [session]);
}

export function useNotebook() {
  const { title, cells } = useSnapshot(({ document }) => document);
  return { title, cells, focusCell, ...useNotebookActions() };
}

export function useResult<S = AnyStep>(key: string | undefined) {
  return useQuery({
    queryKey: ['result', key],
    queryFn: () => request<StepResult<S>>(apiUrl('results', key ?? '')),
    enabled: key !== undefined,
    placeholderData: key === undefined ? undefined : keepPreviousData,
  });
}

/** Any cell's props, as its own `Controls` get them. */
export function useCellById<S = AnyStep>(id: string | undefined): ControlsProps<S> | undefined {
  const session = useSession();
  const { setParams } = useNotebookActions();
  const view = useSnapshot(({ cells }) => cells.find(({ cell }) => cell.id === id));
  const { data: result, isPlaceholderData } = useResult<AnyStep>(view?.state.result);
  const actions = useMemo(
    () => ({
      setParams: (patch: Patch<Params>, label: string) => setParams(id ?? '', patch, label),
      run: () => session.run(id),
    }),
    [id, session, setParams],
  );
  return useMemo(() => {
    // Parameters that the server refused are shown as they stand, on the last that it took.
    const params = view?.params ?? (result && { ...result.params, ...view?.cell.params });
    if (!view || !params) return undefined;
    const fresh = view.state.status === 'done' && !view.edited && result !== undefined && !isPlaceholderData;
    return { cell: view.cell, state: view.state, params, result, fresh, ...actions } as unknown as ControlsProps<S>;
  }, [view, result, isPlaceholderData, actions]);
}

/** The nearest cell of that step among those that the enclosing cell reads, directly or not. */
export function useUpstream<S = AnyStep>(step: StepName): ControlsProps<S> | undefined {
  const { cell } = useCell();
  const id = useSnapshot(
    ({ document }) => ancestorsOf(document.cells, cell.id).find((above) => above.step === step)?.id,
  );
  return useCellById<S>(id);
}
