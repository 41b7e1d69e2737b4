import { useQuery, useQueryClient } from '@tanstack/react-query';
import clsx from 'clsx';
import { BookOpen, Box, Pencil, Play, RotateCcw, SquareTerminal } from 'lucide-react';
import { memo, useEffect, useMemo, useState } from 'react';
import type { NotebookCell } from '@/lib/notebook/document.ts';
import type { CellState } from '@/lib/server/protocol.ts';
import type { StepName } from '@/lib/steps/names.ts';
import { ScopeContext } from '../app/commands.ts';
import { definitionQuery, titleOf } from '../cells/registry.ts';
import { Callout, formatDuration, IconButton, Popover, PromptDialog, Spinner } from '../ui/index.ts';
import { CellBoundary } from './cell-boundary.tsx';
import { CellMenu } from './cell-menu.tsx';
import { CellProgress, CellStoppage, ResultWarnings, useLasting } from './cell-status.tsx';
import { CommandLine } from './command-line.tsx';
import { CellContext, useSession, useSnapshot } from './context.ts';
import type { AnyStep, CellDefinition, ControlsProps } from './definition.ts';
import { updateCell } from './edits.ts';
import { InputMenu } from './input-menu.tsx';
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
        <CellHeader {...{ cell, title, definition, props, working }} />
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
          {working && (slow || !result) && <CellProgress state={state} />}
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

interface HeaderProps {
  cell: NotebookCell;
  title: string;
  definition: CellDefinition | undefined;
  props: ControlsProps<AnyStep> | undefined;
  working: boolean;
}

function CellHeader({ cell, title, definition, props, working }: HeaderProps) {
  const session = useSession();
  const [renaming, setRenaming] = useState(false);
  const Icon = definition?.icon ?? Box;
  const edit = (patch: Partial<NotebookCell>, label: string) =>
    session.edit(
      updateCell(cell.id, () => patch),
      label,
    );
  const actions = [
    { label: 'Run', icon: Play, keys: 'Shift+Enter', run: () => session.run(cell.id) },
    { label: 'Rename…', icon: Pencil, run: () => setRenaming(true) },
    {
      label: 'Reset to defaults',
      icon: RotateCcw,
      disabled: !Object.keys(cell.params).length,
      run: () => edit({ params: {} }, `Reset ${title}`),
    },
  ];
  return (
    <div className="flex h-13 items-center gap-1 pr-3 pl-5">
      <Icon size={24.5} className="mr-1 rounded-md bg-accent-soft p-1.25 text-accent" />
      <h2 className="mr-1 truncate font-semibold">{title}</h2>
      {definition && <InputMenu cell={cell} definition={definition} />}
      <span className="ml-auto px-1.5 text-xs whitespace-nowrap text-muted tabular-nums">
        {working ? <Spinner /> : props?.fresh && props.result && formatDuration(props.result.elapsed)}
      </span>
      {definition && (
        <>
          <Popover
            trigger={<IconButton icon={BookOpen} label="How it works" size="sm" />}
            label="How it works"
            align="end"
            className="w-lg p-4"
          >
            <div className="prose">{definition.theory}</div>
          </Popover>
          <Popover
            trigger={<IconButton icon={SquareTerminal} label="Command line" size="sm" />}
            label="Command line"
            align="end"
            className="w-lg p-4"
          >
            <CommandLine argsOf={() => props && definition.command?.(props)} />
          </Popover>
        </>
      )}
      <CellMenu cell={cell} title={title} first={actions} />
      {renaming && (
        <PromptDialog
          title="Rename the cell"
          label="Title"
          initial={title}
          action="Rename"
          onSubmit={(next) => edit({ title: next }, `Rename ${title}`)}
          onClose={() => setRenaming(false)}
        />
      )}
    </div>
  );
}
