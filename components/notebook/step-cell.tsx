import { useQuery, useQueryClient } from '@tanstack/react-query';
import clsx from 'clsx';
import { memo, useEffect, useMemo } from 'react';
import type { NotebookCell } from '@/lib/notebook/document.ts';
import type { CellState } from '@/lib/server/protocol.ts';
import type { StepName } from '@/lib/steps/names.ts';
import { ScopeContext } from '../app/commands.ts';
import { definitionQuery, titleOf } from '../cells/registry.ts';
import { Callout, formatDuration, Spinner } from '../ui/index.ts';
import { CellBoundary } from './cell-boundary.tsx';
import { CellHeader } from './cell-header.tsx';
import { CellProgress, CellStoppage, ResultWarnings, useLasting } from './cell-status.tsx';
import { CellContext, useSnapshot } from './context.ts';
import type { AnyStep, CellDefinition, ControlsProps } from './definition.ts';
import { cellElementId, useCellById, useResult } from './use-notebook.ts';

const WAITING: CellState = { status: 'waiting' };

/** The frame around every analysis: its heading, its state and its result. */
export const StepCell = memo(function StepCell({ cell, step }: { cell: NotebookCell; step: StepName }) {
  const { data: definition, error: loadError } = useQuery(definitionQuery(step));
  const state = useSnapshot(({ cells }) => cells.find((view) => view.cell.id === cell.id)?.state ?? WAITING);
  const props = useCellById(cell.id);
  const { error: resultError } = useResult(state.result);
  const client = useQueryClient();
  useEffect(() => {
    // A result that was emptied from the cache comes back under its old key.
    if (state.status === 'done')
      client.refetchQueries({ type: 'active', predicate: (query) => query.state.status === 'error' });
  }, [client, state.status]);
  const title = titleOf(cell, definition);
  const scope = useMemo(() => ({ id: cell.id, title }), [cell.id, title]);
  const working = state.status === 'running' || state.status === 'waiting';
  const slow = useLasting(working);
  const result = props?.result;
  const error = loadError ?? resultError;
  const shownStatus = error
    ? 'failed'
    : state.status === 'done' && !(props?.fresh && definition)
      ? 'waiting'
      : state.status;

  return (
    <ScopeContext value={scope}>
      <section
        id={cellElementId(cell.id)}
        aria-label={title}
        data-scope={cell.id}
        data-step={step}
        data-status={shownStatus}
        tabIndex={-1}
        className="@container scroll-mt-6 rounded-xl border bg-surface shadow-card outline-none focus-within:border-line-strong focus-visible:border-accent"
      >
        <CellHeader {...{ cell, title, definition, props }}>
          {/* Up here a rerun's progress moves nothing that the user is pointing at. */}
          {slow && result ? (
            <CellProgress state={state} className="w-md" />
          ) : working ? (
            <Spinner />
          ) : (
            props?.fresh && result && formatDuration(result.elapsed)
          )}
        </CellHeader>
        <div className="flex flex-col gap-3 px-5 pb-5">
          {result && (
            <p
              className={clsx(
                'text-base font-medium tracking-[-0.005em] wrap-anywhere',
                state.status !== 'done' && (slow || !working) && 'text-muted',
              )}
            >
              {result.headline}
            </p>
          )}
          {error && (
            <Callout tone="danger" title="This cell could not be loaded">
              {error.message}
            </Callout>
          )}
          {working && !result && <CellProgress state={state} />}
          <CellStoppage id={cell.id} state={state} />
          {result && <ResultWarnings result={result} />}
          {definition && props && (
            <CellContent definition={definition} props={props} dimmed={working ? slow : state.status !== 'done'} />
          )}
        </div>
      </section>
    </ScopeContext>
  );
});

function CellContent({
  definition: { Controls, Body },
  props,
  dimmed,
}: {
  definition: CellDefinition;
  props: ControlsProps<AnyStep>;
  dimmed: boolean;
}) {
  const { result } = props;
  return (
    <CellContext value={props}>
      <CellBoundary attempt={result}>
        {Controls && <Controls {...props} />}
        {result && (
          <div className={clsx('flex min-w-0 flex-col gap-4 transition-opacity empty:hidden', dimmed && 'opacity-60')}>
            <Body {...props} result={result} />
          </div>
        )}
      </CellBoundary>
    </CellContext>
  );
}
