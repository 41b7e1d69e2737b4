import { BookOpen, Box, Pencil, Play, RotateCcw, SquareTerminal } from 'lucide-react';
import { useState, type ReactNode } from 'react';
import type { NotebookCell } from '@/lib/notebook/document.ts';
import { IconButton, Popover, PromptDialog } from '../ui/index.ts';
import { CellBoundary } from './cell-boundary.tsx';
import { CellMenu } from './cell-menu.tsx';
import { CommandLine } from './command-line.tsx';
import { useSession } from './context.ts';
import type { AnyStep, CellDefinition, ControlsProps } from './definition.ts';
import { updateCell } from './edits.ts';
import { InputMenu } from './input-menu.tsx';

interface HeaderProps {
  cell: NotebookCell;
  title: string;
  definition: CellDefinition | undefined;
  props: ControlsProps<AnyStep> | undefined;
  /** What it is doing, or how long it took. */
  children: ReactNode;
}

export function CellHeader({ cell, title, definition, props, children }: HeaderProps) {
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
      <div className="flex min-w-12 flex-1 justify-end px-1.5 text-xs whitespace-nowrap text-muted tabular-nums">
        {children}
      </div>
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
            <CellBoundary attempt={props}>
              <CommandLine argsOf={() => props && definition.command?.(props)} />
            </CellBoundary>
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
