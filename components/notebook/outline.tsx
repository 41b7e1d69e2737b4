import clsx from 'clsx';
import { Box, CircleAlert, History, Text, TriangleAlert } from 'lucide-react';

import { useCommands } from '../app/commands.ts';
import { noteHeading } from '../cells/note/note-cell.tsx';
import { titleOf, useDefinitions } from '../cells/registry.ts';
import { Spinner } from '../ui/index.ts';
import type { CellView } from './cell-view.ts';
import { useSnapshot } from './context.ts';
import { useCellInView } from './use-cell-in-view.ts';
import { focusCell, useResult } from './use-notebook.ts';

export function Outline({ className }: { className: string }) {
  const cells = useSnapshot((snapshot) => snapshot.cells);
  const definitions = useDefinitions(cells.map(({ cell }) => cell.step));
  const inView = useCellInView(cells.map(({ cell }) => cell.id));
  const entries = cells.map((view) => {
    const { cell } = view;
    const definition = definitions.get(cell.step);
    return cell.step === 'note'
      ? { view, title: noteHeading(cell), icon: Text }
      : { view, title: titleOf(cell, definition), icon: definition?.icon ?? Box };
  });
  useCommands(
    entries.map(({ view, title, icon }) => ({ label: `Go to ${title}`, icon, run: () => focusCell(view.cell.id) })),
  );
  return (
    <nav aria-label="Outline" className={clsx('w-56 shrink-0 overflow-y-auto py-6 pl-3', className)}>
      <ol className="space-y-0.5">
        {entries.map(({ view, title, icon: Icon }) => (
          <li key={view.cell.id}>
            <button
              type="button"
              aria-current={inView === view.cell.id}
              onClick={() => focusCell(view.cell.id)}
              className="group flex w-full gap-2.5 rounded-lg px-2.5 py-2 text-left -outline-offset-2 hover:bg-hover aria-[current=true]:bg-hover"
            >
              <Icon size={15} className="mt-0.5 text-muted group-aria-[current=true]:text-accent" />
              <Entry title={title} view={view} />
            </button>
          </li>
        ))}
      </ol>
    </nav>
  );
}

function Entry({ title, view: { state } }: { title: string; view: CellView }) {
  const { data: result } = useResult(state.result);
  const mark = {
    waiting: null,
    running: <Spinner className="text-accent" />,
    stale: <History size={14} aria-label="Stale" className="text-warn" />,
    failed: <CircleAlert size={14} aria-label="Failed" className="text-danger" />,
    done: Boolean(result?.alarms.length) && <TriangleAlert size={14} aria-label="Has alarms" className="text-warn" />,
  };
  return (
    <span className="min-w-0 flex-1">
      <span className="flex items-center justify-between gap-2">
        <span className="truncate font-medium">{title}</span>
        {mark[state.status]}
      </span>
      <span className="line-clamp-2 text-xs text-muted">{result?.headline}</span>
    </span>
  );
}
