import { profileColumns } from '@/lib/export/column-profile.ts';
import type { Row } from '@/lib/export/table.ts';
import type { ColumnProfile, RowRequest, RowSlice, RowView } from '@/lib/server/protocol.ts';
import { orderRows } from '@/lib/export/row-order.ts';
import { apiUrl, request } from '../app/api.ts';

import type { TableRow } from './table-options.ts';

const MAX_ROWS_A_REQUEST = 500;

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

let localSources = 0;

export function localRows(rows: readonly Row[]): RowSource {
  const indexed = rows.map((row, index) => ({ ...row, index }));
  return {
    key: `local ${localSources++}`,
    total: rows.length,
    rows({ offset, limit, ...view }) {
      const order = orderRows(
        view.page === undefined ? indexed : indexed.filter(({ page }) => page === view.page),
        view,
      );
      return { total: order.length, rows: order.slice(offset, offset + limit).map((index) => indexed[index]) };
    },
    profile: (columns) => profileColumns(rows, columns),
  };
}
