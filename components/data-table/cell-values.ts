import { cellTexts, type Cell, type CellValue, type Column, type Row } from '@/lib/export/table.ts';

/** Column ids are users' text, so "constructor" must not find what every object has. */
export function own<T>(record: Record<string, T> | undefined, key: string): T | undefined {
  return record && Object.hasOwn(record, key) ? record[key] : undefined;
}

export function valuesIn(cell: Cell | undefined): CellValue[] {
  return cell && typeof cell === 'object' ? [cell].flat() : [];
}

export function textIn(row: Row, column: Column): string {
  return cellTexts(own(row.cells, column.id)).join('; ');
}

/** A note on the value, or the reason for a blank. */
export function remarkOn(row: Row, column: Column): string | undefined {
  return valuesIn(own(row.cells, column.id)).find(({ note }) => note)?.note ?? own(row.blanks, column.id);
}

export function pageOf(row: Row, column: Column): string | undefined {
  return valuesIn(own(row.cells, column.id)).at(0)?.page ?? row.page;
}

export function isNumeric({ type }: Column): boolean {
  return type === 'number' || type === 'money';
}
