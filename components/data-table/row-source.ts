import { ascending } from 'd3';
import { cellTexts, type Row } from '@/lib/export/table.ts';
import type { ColumnProfile, RowRequest, RowSlice, RowView } from '@/lib/server/protocol.ts';
import { countAll } from '@/lib/support/collections.ts';
import { apiUrl, request } from '../app/api.ts';
import { own, valuesIn } from './cell-values.ts';
import type { TableRow } from './table-options.ts';

const MAX_ROWS_A_REQUEST = 500;
const TOP_VALUES = 8;

export interface RowSource {
  /** Changes whenever the rows do. */
  key: string;
  /** Before any filter. */
  total: number;
  rows(request: RowRequest, signal?: AbortSignal): Promise<RowSlice> | RowSlice;
  profile(
    columns: string[],
    signal?: AbortSignal,
  ): Promise<Record<string, ColumnProfile>> | Record<string, ColumnProfile>;
}

export function tableUrl(resultKey: string, table: string, part: string): string {
  return apiUrl('results', resultKey, 'tables', table, part);
}

export function serverRows(resultKey: string, table: string, total: number): RowSource {
  return {
    key: `${resultKey} ${table}`,
    total,
    rows: (body, signal) => request(tableUrl(resultKey, table, 'rows'), { body, signal }),
    profile: (columns, signal) => request(tableUrl(resultKey, table, 'profile'), { body: { columns }, signal }),
  };
}

/** Rows `first` to `last` of a view, however many requests that takes. */
export async function readRows(source: RowSource, view: RowView, first: number, last: number): Promise<TableRow[]> {
  const rows: TableRow[] = [];
  for (let offset = first; offset <= last; offset += MAX_ROWS_A_REQUEST) {
    rows.push(...(await source.rows({ ...view, offset, limit: Math.min(MAX_ROWS_A_REQUEST, last - offset + 1) })).rows);
  }
  return rows;
}

const fold = (text: string) => text.normalize('NFKC').toLowerCase();
const textsOf = (row: Row, column: string) => cellTexts(own(row.cells, column));
const holds = (texts: string[], part: string) => texts.some((text) => fold(text).includes(fold(part)));

function passes(row: Row, { filters = [], search, page }: RowView): boolean {
  if (page !== undefined && row.page !== page) return false;
  if (search && !holds(Object.values(row.cells).flatMap(cellTexts), search)) return false;
  return filters.every(({ column, test, value = '' }) => {
    const texts = textsOf(row, column);
    if (test === 'contains') return holds(texts, value);
    return test === 'equals' ? texts.includes(value) : (test === 'blank') === (texts.length === 0);
  });
}

function compareBy({ column, descending }: NonNullable<RowView['sort']>) {
  const keyOf = (row: Row) => {
    const cell = own(row.cells, column);
    return typeof cell === 'number' ? cell : (valuesIn(cell).at(0)?.typed ?? cellTexts(cell).at(0));
  };
  return (first: Row, second: Row) => {
    const [a, b] = [keyOf(first), keyOf(second)];
    if (a === undefined || b === undefined) return Number(a === undefined) - Number(b === undefined);
    const order = typeof a === 'number' && typeof b === 'number' ? ascending(a, b) : String(a).localeCompare(String(b));
    return descending ? -order : order;
  };
}

function profileOf(rows: readonly Row[], column: string): ColumnProfile {
  const texts = rows.map((row) => textsOf(row, column));
  const counts = [...countAll(texts.flat())].map(([value, count]) => ({ value, count }));
  return {
    filled: texts.filter(({ length }) => length).length,
    distinct: counts.length,
    top: counts.sort((a, b) => b.count - a.count).slice(0, TOP_VALUES),
  };
}

let localSources = 0;

export function localRows(rows: readonly Row[]): RowSource {
  const indexed = rows.map((row, index) => ({ ...row, index }));
  return {
    key: `local ${localSources++}`,
    total: rows.length,
    rows({ offset, limit, ...view }) {
      const passing = indexed.filter((row) => passes(row, view));
      if (view.sort) passing.sort(compareBy(view.sort));
      return { total: passing.length, rows: passing.slice(offset, offset + limit) };
    },
    profile: (columns) => Object.fromEntries(columns.map((column) => [column, profileOf(rows, column)])),
  };
}
