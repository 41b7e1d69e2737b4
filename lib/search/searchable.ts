import type { Page } from '../page/page.ts';
import { contains, type Span, type Value } from '../page/span.ts';
import { findLists, type FoundList } from '../records/find-lists.ts';
import { maxBy } from '../support/collections.ts';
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
  const found = tables.map((table) => searchable(table, withoutInnerTables(table, tables), certainHeaders(table)));
  const lists = findLists(page)
    .filter(({ isTable }) => !isTable)
    .flatMap((list) => searchableList(list, tables) ?? []);
  return [...found, ...lists].filter(({ cells }) => cells.flat().filter(Boolean).length > 1);
}

/** A row that only reads like a header may be an answer after all. */
function certainHeaders({ structure, cells }: Table): number[] {
  const marked = new Set(cells.filter(({ heading, bold }) => heading || bold).map(({ row }) => row));
  return structure?.headerRows.filter((row) => marked.has(row)) ?? [];
}

/** Undefined for a list that is a table's cells over again. */
function searchableList({ columns, rows }: FoundList, tables: Table[]): SearchableTable | undefined {
  const shown = [...columns.keys()].filter((column) => !columns[column].hidden && columns[column].type !== 'url');
  const joined = (values: Value[]): Cell =>
    values[0] && {
      text: values.map(({ text }) => text).join('; '),
      start: values[0].start,
      end: Math.max(...values.map(({ end }) => end)),
    };
  const cells = rows.map((row) => shown.map((column) => joined(row[column])));
  const filled = cells.flat().filter((cell) => cell !== undefined);
  if (!filled.length) return undefined;
  const span = { start: maxBy(filled, ({ start }) => -start)!.start, end: maxBy(filled, ({ end }) => end)!.end };
  const holder = tables.findLast((table) => contains(table, span));
  const cellStarts = new Set(holder?.cells.map(({ start }) => start));
  if (holder?.kind === 'data' || filled.every(({ start }) => cellStarts.has(start))) return undefined;
  return searchable({ ...span, title: 'List' }, cells, []);
}

/** A cell that holds a table is that table's to answer for. */
function withoutInnerTables(table: Table, all: Table[]): Cell[][] {
  const inner: Table[] = [];
  for (let next = all.indexOf(table) + 1; all[next]?.start < table.end; next++) inner.push(all[next]);
  const isHolder = (cell: Span) => inner.some(({ start, end }) => start < cell.end && cell.start < end);
  return slotsOf({ ...table, cells: table.cells.filter((cell) => !isHolder(cell)) });
}

function searchable(
  { title, start, end }: Span & { title: string },
  rows: Cell[][],
  headerRows: number[],
): SearchableTable {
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
