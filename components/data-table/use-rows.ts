import { keepPreviousData, useQuery } from '@tanstack/react-query';
import { useState } from 'react';
import type { RowView } from '@/lib/server/protocol.ts';
import type { RowSource } from './row-source.ts';
import type { TableRow } from './table-options.ts';

/** Rows are read three blocks at a time, so that those just above and below the view are already there. */
const BLOCK = 50;
const NO_ROWS: TableRow[] = [];

/** The rows around the one at the top of the view. The last ones stay until the next have come. */
export function useRows(source: RowSource, view: RowView) {
  const [offset, setOffset] = useState(0);
  const { data, error, isPlaceholderData } = useQuery({
    queryKey: ['rows', source.key, view, offset],
    queryFn: async ({ signal }) => ({ offset, ...(await source.rows({ ...view, offset, limit: 3 * BLOCK }, signal)) }),
    placeholderData: keepPreviousData,
    structuralSharing: false,
    gcTime: 10_000,
  });
  const rows = data?.rows ?? NO_ROWS;
  const [sample, setSample] = useState(NO_ROWS);
  if (!sample.length && rows.length) setSample(rows);
  return {
    rows,
    offset: data?.offset ?? 0,
    total: data?.total ?? source.total,
    /** The first rows that came, which set the columns' widths once and for all. */
    sample,
    readAround: (top: number) => setOffset(Math.max(0, Math.floor(top / BLOCK) - 1) * BLOCK),
    loading: !data || isPlaceholderData,
    error,
  };
}

export type Rows = ReturnType<typeof useRows>;

export function rowAt({ rows, offset }: Rows, position: number): TableRow | undefined {
  return rows[position - offset];
}
