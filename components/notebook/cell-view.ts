import { replaceEqualDeep } from '@tanstack/react-query';
import type { NotebookCell, NotebookDocument } from '@/lib/notebook/document.ts';
import type { CellState } from '@/lib/server/protocol.ts';

export interface CellView {
  cell: NotebookCell;
  state: CellState;
  /** With defaults and unsaved edits. Missing until the server has filled in the defaults, or if they are not valid. */
  params: Record<string, unknown> | undefined;
  /** Whether the cell, or one that it reads, has been edited since the server last spoke of it. */
  edited: boolean;
}

/** Joins the document as the user has it with the states that the server gave for the `described` one. */
export function viewCells(
  document: NotebookDocument,
  described: NotebookDocument | undefined,
  states: Record<string, CellState>,
): CellView[] {
  const edited = new Set<string>();
  return document.cells.map((cell) => {
    const state = Object.hasOwn(states, cell.id) ? states[cell.id] : { status: 'waiting' as const };
    const before = described?.cells.find(({ id }) => id === cell.id);
    const changed = !isEqual(before?.params, cell.params) || !isEqual(before?.inputs, cell.inputs);
    if (changed || cell.inputs.some((input) => edited.has(input))) edited.add(cell.id);
    const changes = Object.entries(cell.params).filter(([key, value]) => !isEqual(before?.params[key], value));
    const params = state.params && { ...state.params, ...Object.fromEntries(changes) };
    return { cell, state, params, edited: edited.has(cell.id) };
  });
}

/** Of JSON values. */
export function isEqual(a: unknown, b: unknown): boolean {
  return replaceEqualDeep(a, b) === a;
}
