import { useMemo, useState } from 'react';
import type { Column } from '@/lib/export/table.ts';
import type { TableOptions } from './table-options.ts';

export const COLUMN_BATCH = 25;

/** Which columns are hidden, and which of the rest are drawn so far. */
export function useColumns(given: Column[], { onHideColumn, onReorderColumns }: TableOptions) {
  const [overrides, setOverrides] = useState(new Map<string, boolean>());
  const [limit, setLimit] = useState(COLUMN_BATCH);
  const all = useMemo(
    () => given.map((column) => (overrides.has(column.id) ? { ...column, hidden: overrides.get(column.id) } : column)),
    [given, overrides],
  );
  const visible = useMemo(() => all.filter(({ hidden }) => !hidden), [all]);
  const drawn = useMemo(() => visible.slice(0, limit), [visible, limit]);
  return {
    all,
    drawn,
    undrawn: visible.length - drawn.length,
    drawMore: () => setLimit(limit + COLUMN_BATCH),
    setHidden(column: Column, hidden: boolean) {
      if (onHideColumn) onHideColumn(column, hidden);
      else setOverrides(new Map(overrides).set(column.id, hidden));
    },
    /** Puts one column where another is. */
    move:
      onReorderColumns &&
      ((id: string, onto: string) => {
        const ids = all.map((column) => column.id);
        if (id !== onto && ids.includes(id))
          onReorderColumns(ids.filter((other) => other !== id).toSpliced(ids.indexOf(onto), 0, id));
      }),
  };
}

export type Columns = ReturnType<typeof useColumns>;
