import { CornerDownRight } from 'lucide-react';
import type { NotebookCell } from '@/lib/notebook/document.ts';
import { PAGE_STEPS, titleOf, useDefinitions } from '../cells/registry.ts';
import { Button, Menu, type MenuEntry } from '../ui/index.ts';
import { useSession, useSnapshot } from './context.ts';
import type { CellDefinition } from './definition.ts';
import { updateCell } from './edits.ts';

/** Says which cells a cell takes its pages from, and lets the user choose others. */
export function InputMenu({ cell, definition }: { cell: NotebookCell; definition: CellDefinition }) {
  const session = useSession();
  const cells = useSnapshot(({ document }) => document.cells);
  const definitions = useDefinitions(cells.map(({ step }) => step));
  if (definition.inputs?.length === 0 && !cell.inputs.length) return null;

  const nameOf = (other: NotebookCell) => titleOf(other, definitions.get(other.step));
  const numberedName = (other: NotebookCell) =>
    cells.some((twin) => twin !== other && nameOf(twin) === nameOf(other))
      ? `${nameOf(other)} (cell ${cells.indexOf(other) + 1})`
      : nameOf(other);
  const isInput = ({ id }: NotebookCell) => cell.inputs.includes(id);
  const steps: string[] = [...PAGE_STEPS, ...(definition.inputs ?? [])];
  const offered = cells
    .slice(
      0,
      cells.findIndex(({ id }) => id === cell.id),
    )
    .filter((other) => isInput(other) || steps.includes(other.step));
  const choose = (inputs: string[]) => () =>
    session.edit(
      updateCell(cell.id, () => ({ inputs })),
      `Change the input of ${nameOf(cell)}`,
    );
  const others = cell.inputs.length ? offered.filter((other) => !isInput(other)) : [];
  const entries: MenuEntry[] = [
    { heading: offered.length ? 'Take the pages from' : 'No cell above hands on pages' },
    ...offered.map((other) => ({ label: numberedName(other), checked: isInput(other), run: choose([other.id]) })),
    others.length > 0 && 'separator',
    ...others.map((other) => ({ label: `Also from ${numberedName(other)}`, run: choose([...cell.inputs, other.id]) })),
  ];
  const trigger = (
    <Button size="sm" variant="ghost" icon={CornerDownRight} className="min-w-0 shrink! font-normal!">
      <span className="truncate">
        {cell.inputs.length ? `from ${offered.filter(isInput).map(numberedName).join(' and ')}` : 'Choose an input'}
      </span>
    </Button>
  );
  return <Menu trigger={trigger} align="start" entries={entries} />;
}
