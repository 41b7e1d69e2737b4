import { cellAt } from '@/lib/export/cells.ts';
import type { Cell, CellValue, Column, Row } from '@/lib/export/table.ts';

/** Column ids are users' text, so "constructor" must not find what every object has. */
export function own<T>(record: Record<string, T> | undefined, key: string): T | undefined {
  return record && Object.hasOwn(record, key) ? record[key] : undefined;
}

export function valuesIn(cell: Cell | undefined): CellValue[] {
  return cell && typeof cell === 'object' ? [cell].flat() : [];
}

/** A note on the value, or the reason for a blank. */
export function remarkOn(row: Row, column: Column): string | undefined {
  return valuesIn(cellAt(row, column)).find(({ note }) => note)?.note ?? own(row.blanks, column.id);
}

export function pageOf(row: Row, column: Column): string | undefined {
  return valuesIn(cellAt(row, column)).at(0)?.page ?? row.page;
}
