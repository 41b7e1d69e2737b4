import { Plus, Text } from 'lucide-react';
import { useEffect, useState } from 'react';
import type { NotebookCell } from '@/lib/notebook/document.ts';
import { STEP_NAMES } from '@/lib/steps/names.ts';
import { useCommands } from '../app/commands.ts';
import { PAGE_STEPS, useDefinitions } from '../cells/registry.ts';
import { Button, IconButton, Menu } from '../ui/index.ts';
import type { MenuAction } from '../ui/menu.tsx';
import type { CellDefinition } from './definition.ts';
import { useNotebook } from './use-notebook.ts';

/** The code of the cells that a notebook does not use is fetched once it has opened. */
const PREFETCH_DELAY_MS = 1500;

function defaultInputs({ inputs = PAGE_STEPS }: CellDefinition, above: NotebookCell[]): string[] {
  const nearest = (steps: string[]) => above.findLast(({ step }) => steps.includes(step));
  const input = inputs.length ? (nearest(inputs) ?? nearest(PAGE_STEPS)) : undefined;
  return input ? [input.id] : [];
}

function useAddActions(wanted: boolean, after?: string): MenuAction[] {
  const { cells, addCell } = useNotebook();
  const above = after ? cells.slice(0, cells.findIndex(({ id }) => id === after) + 1) : cells;
  const steps = [...useDefinitions(wanted ? STEP_NAMES : [])].map(([step, definition]) => ({
    label: definition.title,
    hint: definition.description,
    icon: definition.icon,
    run: () => addCell({ step, after, inputs: defaultInputs(definition, above) }, `Add the ${definition.title} cell`),
  }));
  return [
    ...steps,
    {
      label: 'Note',
      hint: 'Your own words, in Markdown.',
      icon: Text,
      run: () => addCell({ step: 'note', after }, 'Add a note'),
    },
  ];
}

/** Between two cells, or without `after` below the last. */
export function AddCell({ after }: { after?: string }) {
  const [open, setOpen] = useState(false);
  const entries = useAddActions(open, after);
  if (!after) {
    return (
      <div className="mt-6 flex justify-center">
        <Menu
          wide
          align="center"
          entries={entries}
          onOpenChange={setOpen}
          trigger={<Button icon={Plus}>Add a cell</Button>}
        />
      </div>
    );
  }
  const trigger = (
    <IconButton
      icon={Plus}
      label="Add a cell here"
      size="sm"
      className="size-5! opacity-0 group-hover:opacity-100 focus-visible:opacity-100 aria-expanded:opacity-100"
    />
  );
  return (
    <div className="group flex h-6 items-center justify-center">
      <Menu wide align="center" entries={entries} onOpenChange={setOpen} trigger={trigger} />
    </div>
  );
}

export function AddCellCommands() {
  const [settled, setSettled] = useState(false);
  useEffect(() => {
    const timer = setTimeout(setSettled, PREFETCH_DELAY_MS, true);
    return () => clearTimeout(timer);
  }, []);
  useCommands(useAddActions(settled).map(({ label, icon, run }) => ({ label: `Add a cell: ${label}`, icon, run })));
  return null;
}
