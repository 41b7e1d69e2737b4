import type { Page } from '../page/page.ts';
import type { Span, Value } from '../page/span.ts';
import { slotsOf } from '../tables/layout.ts';
import { readTables } from '../tables/read-tables.ts';
import type { Table } from '../tables/table.ts';
import { foldCell, FORM_BREAK } from './match.ts';

/** A table or any other repeated structure, as the index holds it. */
export interface SearchableTable extends Span {
  title: string;
  headerRows: number[];
  /** Rows of cells, null where there is no text. */
  cells: ([text: string, start: number, end: number] | null)[][];
  /** The same rows as they are compared, with a line break between rows and a tab between cells. */
  folded: string;
}

type Cell = (Value & { bare?: string }) | undefined;

/** A page's tables, and the repeated structures that the record finder sees outside them. */
export function searchableTables(page: Page): SearchableTable[] {
  const tables = readTables(page, { layout: true });
  const found = tables.map((table) => searchable(table, withoutInnerTables(table, tables), table.structure?.headerRows ?? []));
  return found.filter(({ cells }) => cells.flat().filter(Boolean).length > 1);
}

/** A cell that holds a table is that table's to answer for. */
function withoutInnerTables(table: Table, all: Table[]): Cell[][] {
  const inner: Table[] = [];
  for (let next = all.indexOf(table) + 1; all[next]?.start < table.end; next++) inner.push(all[next]);
  const isHolder = (cell: Span) => inner.some(({ start, end }) => start < cell.end && cell.start < end);
  return slotsOf({ ...table, cells: table.cells.filter((cell) => !isHolder(cell)) });
}

function searchable({ title, start, end }: Span & { title: string }, rows: Cell[][], headerRows: number[]): SearchableTable {
  const fold = (cell: Cell) => (cell ? foldCell(cell.text) + (cell.bare ? FORM_BREAK + foldCell(cell.bare) : '') : '');
  return {
    title,
    start,
    end,
    headerRows,
    cells: rows.map((row) => row.map((cell) => (cell?.text ? [cell.text, cell.start, cell.end] : null))),
    folded: rows.map((row) => row.map(fold).join('\t')).join('\n'),
  };
}
