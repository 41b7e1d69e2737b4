import { ArrowDown, ArrowUp, CopyPlus, Ellipsis, Trash2 } from 'lucide-react';
import { toast } from 'sonner';
import type { NotebookCell } from '@/lib/notebook/document.ts';
import { useCommands } from '../app/commands.ts';
import { IconButton, Menu } from '../ui/index.ts';
import type { MenuAction } from '../ui/menu.tsx';
import { useSession } from './context.ts';
import { canMove, moveCell, removeCell } from './edits.ts';
import { focusCell, useNotebook } from './use-notebook.ts';

/** What can be done to any cell, in its menu and by keyboard. */
export function CellMenu({ cell, title, first = [] }: { cell: NotebookCell; title: string; first?: MenuAction[] }) {
  const session = useSession();
  const { cells, addCell } = useNotebook();
  const { id, ...content } = cell;
  const index = cells.findIndex((other) => other.id === id);
  const move = (by: -1 | 1) => ({
    disabled: !canMove(cells, id, by),
    run() {
      session.edit(moveCell(id, by), `Move ${title}`);
      focusCell(id);
    },
  });
  const goTo = (neighbour: NotebookCell | undefined) => ({
    disabled: !neighbour,
    run: () => neighbour && focusCell(neighbour.id),
  });
  const remove = () => {
    session.edit(removeCell(id), `Remove ${title}`);
    toast(`Removed ${title}`, { id: 'history', action: { label: 'Undo', onClick: () => session.travel('undo') } });
  };
  const actions: MenuAction[] = [
    ...first,
    { label: 'Move up', icon: ArrowUp, keys: 'Alt+Shift+ArrowUp', ...move(-1) },
    { label: 'Move down', icon: ArrowDown, keys: 'Alt+Shift+ArrowDown', ...move(1) },
    { label: 'Duplicate', icon: CopyPlus, run: () => addCell({ ...content, after: id }, `Duplicate ${title}`) },
    { label: 'Remove', icon: Trash2, danger: true, run: remove },
  ];
  useCommands(
    [
      ...actions,
      { label: 'Previous cell', keys: '[', ...goTo(cells[index - 1]) },
      { label: 'Next cell', keys: ']', ...goTo(cells[index + 1]) },
    ].map((action) => ({ ...action, everyCell: true })),
  );
  return <Menu trigger={<IconButton icon={Ellipsis} label={`Menu of ${title}`} size="sm" />} entries={actions} />;
}
