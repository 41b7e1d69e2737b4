import { GitCompareArrows } from 'lucide-react';
import { useMemo, useState } from 'react';
import type { Column, Row } from '@/lib/export/table.ts';
import { useResultBeforeSwap } from '../notebook/before-swap.ts';
import { useCell } from '../notebook/context.ts';
import { Button } from '../ui/index.ts';
import { own } from './cell-values.ts';
import { Changes } from './changes.tsx';
import { ExportMenu } from './export-menu.tsx';
import { localRows, serverRows } from './row-source.ts';
import { Table } from './table.tsx';
import type { TableOptions } from './table-options.ts';

interface DataTableProps extends TableOptions {
  /** One of the enclosing cell's tables, by the name that its step gave to `emit`. */
  table: string;
  /** In place of the table's own, here and in exports. */
  columns?: Column[];
  /** Makes Export the cell's main button. */
  primary?: boolean;
}

/** A table of a cell's result, read from the server as it scrolls. */
export function DataTable({ table, columns, primary, ...options }: DataTableProps) {
  const { result } = useCell();
  const info = own(result?.tables, table);
  const source = useMemo(() => result && info && serverRows(result.key, table, info.rows), [result, table, info]);
  const before = useResultBeforeSwap();
  const [comparing, setComparing] = useState(false);
  if (!result || !source || !info) return options.empty;
  const toggle = before && (
    <Button
      size="sm"
      variant="ghost"
      icon={GitCompareArrows}
      aria-expanded={comparing}
      onClick={() => setComparing(!comparing)}
    >
      Changes
    </Button>
  );
  return (
    <>
      <Table
        key={table}
        {...options}
        toolbar={
          <>
            {options.toolbar}
            {toggle}
          </>
        }
        label={info.title}
        source={source}
        columns={columns ?? info.columns}
        renderExport={(view, shown, filtered) => (
          <ExportMenu
            table={table}
            // The request travels in an address, so the columns go only if they differ.
            request={{
              ...view,
              columns:
                JSON.stringify(shown) === JSON.stringify(info.columns)
                  ? undefined
                  : shown.filter(({ hidden }) => !hidden),
            }}
            filtered={filtered}
            variant={primary ? 'primary' : 'secondary'}
          />
        )}
      />
      {comparing && before && (
        <Changes
          key={`changes ${table}`}
          resultKey={result.key}
          {...{ before, table, source }}
          columns={columns ?? info.columns}
        />
      )}
    </>
  );
}

interface LocalTableProps extends TableOptions {
  label: string;
  columns: Column[];
  /** Keep the array's identity between renders. */
  rows: readonly Row[];
}

/** The same table over rows that the browser already has. */
export function LocalTable({ rows, ...props }: LocalTableProps) {
  const source = useMemo(() => localRows(rows), [rows]);
  return <Table {...props} source={source} />;
}
