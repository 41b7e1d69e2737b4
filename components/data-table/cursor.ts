import type { KeyboardEvent } from 'react';

/** A row's place in the view, and a column's among those drawn. */
export interface Position {
  row: number;
  column: number;
}

/** The cursor, and the other corner of the selected block. */
export interface Selection {
  cursor: Position;
  anchor: Position;
}

export function boundsOf({ cursor, anchor }: Selection) {
  return {
    top: Math.min(cursor.row, anchor.row),
    bottom: Math.max(cursor.row, anchor.row),
    left: Math.min(cursor.column, anchor.column),
    right: Math.max(cursor.column, anchor.column),
  };
}

export function clamp({ row, column }: Position, last: Position): Position {
  return { row: Math.max(0, Math.min(last.row, row)), column: Math.max(0, Math.min(last.column, column)) };
}

/** Where a key takes the cursor, as in a spreadsheet. The result may lie past the table's edge. */
export function positionAfter(
  event: KeyboardEvent,
  { row, column }: Position,
  rowsInView: number,
): Position | undefined {
  if (event.altKey) return undefined;
  const mod = event.ctrlKey || event.metaKey;
  const stride = mod ? Infinity : 1;
  const moves: Record<string, Position> = {
    ArrowUp: { row: row - stride, column },
    ArrowDown: { row: row + stride, column },
    ArrowLeft: { row, column: column - stride },
    ArrowRight: { row, column: column + stride },
    PageUp: { row: row - rowsInView, column },
    PageDown: { row: row + rowsInView, column },
    Home: { row: mod ? 0 : row, column: 0 },
    End: { row: mod ? Infinity : row, column: Infinity },
  };
  return moves[event.key];
}
