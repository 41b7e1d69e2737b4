/** Changes to a notebook, as functions of the document, so that they can be replayed on what another tab saved. */
import type { NotebookCell, NotebookDocument } from '@/lib/notebook/document.ts';
import { unique } from '@/lib/support/collections.ts';

export type Change = (document: NotebookDocument) => NotebookDocument;

const changeCells =
  (change: (cells: NotebookCell[]) => NotebookCell[]): Change =>
  (document) => ({ ...document, cells: change(document.cells) });

export function updateCell(id: string, patchOf: (cell: NotebookCell) => Partial<NotebookCell>): Change {
  return changeCells((cells) => cells.map((cell) => (cell.id === id ? { ...cell, ...patchOf(cell) } : cell)));
}

/** Below the cell `after`, or last, and in any case below its inputs. */
export function insertCell(cell: NotebookCell, after?: string): Change {
  return changeCells((cells) => {
    const inputs = cell.inputs.filter((input) => cells.some(({ id }) => id === input));
    const above = cells.some(({ id }) => id === after)
      ? cells.findLastIndex(({ id }) => id === after || inputs.includes(id))
      : cells.length - 1;
    return cells.toSpliced(above + 1, 0, { ...cell, inputs });
  });
}

/** The cells that read it read its inputs instead. */
export function removeCell(id: string): Change {
  return changeCells((cells) => {
    const inherited = cells.find((cell) => cell.id === id)?.inputs ?? [];
    return cells
      .filter((cell) => cell.id !== id)
      .map((cell) => ({
        ...cell,
        inputs: unique(cell.inputs.flatMap((input) => (input === id ? inherited : [input]))),
      }));
  });
}

/** A cell stays below its inputs. */
export function canMove(cells: NotebookCell[], id: string, by: -1 | 1): boolean {
  const index = cells.findIndex((cell) => cell.id === id);
  const upper = Math.min(index, index + by);
  return upper >= 0 && upper + 1 < cells.length && !cells[upper + 1].inputs.includes(cells[upper].id);
}

export function moveCell(id: string, by: -1 | 1): Change {
  return changeCells((cells) => {
    if (!canMove(cells, id, by)) return cells;
    const index = cells.findIndex((cell) => cell.id === id);
    return cells.with(index, cells[index + by]).with(index + by, cells[index]);
  });
}

/** The cells that this one reads, directly or not, nearest first. */
export function ancestorsOf(cells: NotebookCell[], id: string): NotebookCell[] {
  const reached = new Set([id]);
  for (const next of reached) cells.find((cell) => cell.id === next)?.inputs.forEach((input) => reached.add(input));
  return [...reached].slice(1).flatMap((ancestor) => cells.find((cell) => cell.id === ancestor) ?? []);
}
