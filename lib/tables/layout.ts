/** Where a browser puts a table's cells (HTML's "forming a table", with CSS's order of row groups). */
import type { PageNode } from '../page/node.ts';
import { isHidden } from '../page/visible-text.ts';

export interface Placement {
  row: number;
  column: number;
  rowSpan: number;
  columnSpan: number;
}

export interface PlacedCell extends Placement {
  node: PageNode;
}

export interface Layout<Cell extends Placement = PlacedCell> {
  height: number;
  width: number;
  /** By row, then by column. */
  cells: Cell[];
}

const MOST_COLUMN_SPAN = 1000;

/** No array here is as long as a span, so an absurd one costs nothing. */
export function layOutTable(table: PageNode): Layout {
  const layout: Layout = { height: 0, width: 0, cells: [] };
  for (const rows of rowGroups(table)) {
    let hanging: PlacedCell[] = [];
    rows.forEach((row, index) => {
      hanging = placeRow(layout, row, hanging, rows.length - index);
      layout.height++;
    });
  }
  return layout;
}

const shown = (parent: PageNode, ...names: string[]) =>
  parent.children.filter((node) => names.includes(node.name) && !isHidden(node));

/** The first `thead` is drawn first and the first `tfoot` last, wherever they are written. */
function rowGroups(table: PageNode): PageNode[][] {
  const groups = shown(table, 'thead', 'tbody', 'tfoot');
  const [head, foot] = ['thead', 'tfoot'].map((name) => groups.find((group) => group.name === name));
  const ordered = [head, ...groups.filter((group) => group !== head && group !== foot), foot];
  return ordered.flatMap((group) => (group ? [shown(group, 'tr')] : []));
}

/** `hanging` holds the cells that reach down into this row, by column. Returns those that reach into the next. */
function placeRow(layout: Layout, row: PageNode, hanging: PlacedCell[], rowsLeft: number): PlacedCell[] {
  const present: PlacedCell[] = [];
  let [column, next] = [0, 0];
  for (const node of shown(row, 'td', 'th')) {
    for (; next < hanging.length && hanging[next].column <= column; next++) {
      column = Math.max(column, hanging[next].column + hanging[next].columnSpan);
      present.push(hanging[next]);
    }
    const rowSpan = Math.min(spanOf(node, 'rowspan') || rowsLeft, rowsLeft);
    const columnSpan = Math.min(spanOf(node, 'colspan') || 1, MOST_COLUMN_SPAN);
    const cell = { node, row: layout.height, column, rowSpan, columnSpan };
    layout.cells.push(cell);
    present.push(cell);
    column += columnSpan;
  }
  layout.width = Math.max(layout.width, column);
  return present.concat(hanging.slice(next)).filter((cell) => cell.row + cell.rowSpan > layout.height + 1);
}

function spanOf(cell: PageNode, name: string): number {
  const written = cell.attr(name);
  return written === undefined ? 1 : Number(/^\s*\+?(\d+)/.exec(written)?.[1] ?? 1);
}

/** Drops the rows and columns in which none of the cells starts. A browser gives those no room of their own. */
export function compact<Cell extends Placement>(cells: readonly Cell[]): Layout<Cell> {
  const [rows, columns] = (['row', 'column'] as const).map((axis) =>
    [...new Set(cells.map((cell) => cell[axis]))].sort((a, b) => a - b),
  );
  const moved = cells.map((cell) => {
    const [row, column] = [rank(rows, cell.row), rank(columns, cell.column)];
    const rowSpan = cell.rowSpan === 1 ? 1 : rank(rows, cell.row + cell.rowSpan) - row;
    const columnSpan = cell.columnSpan === 1 ? 1 : rank(columns, cell.column + cell.columnSpan) - column;
    return { ...cell, row, column, rowSpan, columnSpan };
  });
  return { height: rows.length, width: columns.length, cells: moved };
}

/** How many of the sorted numbers are below `value`. */
function rank(sorted: number[], value: number): number {
  let [low, high] = [0, sorted.length];
  while (low < high) {
    const middle = (low + high) >> 1;
    if (sorted[middle] < value) low = middle + 1;
    else high = middle;
  }
  return low;
}

/** Rows of slots, each with the cell that covers it. Where two overlap, the later one is drawn on top. */
export function slotsOf<Cell extends Placement>({ height, width, cells }: Layout<Cell>): (Cell | undefined)[][] {
  const slots = Array.from({ length: height }, () => new Array<Cell | undefined>(width).fill(undefined));
  for (const cell of cells) {
    for (let row = cell.row; row < cell.row + cell.rowSpan; row++)
      slots[row].fill(cell, cell.column, cell.column + cell.columnSpan);
  }
  return slots;
}
