import clsx from 'clsx';
import { useState } from 'react';
import type { CellValue } from '@/lib/export/table.ts';
import { groupBy } from '@/lib/support/collections.ts';
import { counted, truncate } from '@/lib/support/strings.ts';
import { compact } from '@/lib/tables/layout.ts';
import type { Overrule } from '@/lib/tables/read-tables.ts';
import type { Table, TableCell } from '@/lib/tables/table.ts';
import { DataTable } from '../../data-table/index.ts';
import { useViewer } from '../../page-view/index.ts';
import { Callout, Segmented, Spinner } from '../../ui/index.ts';
import { useStepQuery, type TablesProps } from './hooks.ts';

const SHOWN_ROWS = 100;

const KINDS = [
  { value: 'data', label: 'Data' },
  { value: 'layout', label: 'Layout' },
] as const;

const DIRECTIONS = [
  { value: 'rows', label: 'A row an entity' },
  { value: 'columns', label: 'A column an entity' },
] as const;

/** The list of all tables, and how the chosen one was read. */
export function TableBrowser({ setParams }: TablesProps) {
  const [chosen, setChosen] = useState<{ page: string; start: number }>();
  const { data: tables, error } = useStepQuery('tables', chosen && { page: chosen.page });
  const table = tables?.find(({ start }) => start === chosen?.start);
  const overrule = ({ signature }: Table, change: Overrule, label: string) =>
    setParams(
      ({ overrules }) => ({ overrules: { ...overrules, [signature]: { ...overrules[signature], ...change } } }),
      label,
    );

  return (
    <>
      <DataTable
        table="tables"
        maxRows={7}
        onCursor={({ page = '', cells }) => setChosen({ page, start: (cells.title as CellValue).start })}
      />
      {!chosen && <p className="text-muted">Choose a table to see how it was read, or to overrule that.</p>}
      {error && <Callout tone="danger">{error.message}</Callout>}
      {chosen && !table && !error && <Spinner label="Reading the table" />}
      {chosen && table && (
        <section aria-label="The chosen table" className="flex flex-col gap-3">
          <div className="flex flex-wrap items-center gap-3">
            <Segmented
              label="Kind"
              value={table.kind}
              options={KINDS}
              onChange={(kind) => overrule(table, { kind }, `Mark a table as ${kind}`)}
            />
            {table.structure && (
              <Segmented
                label="Direction"
                value={table.structure.direction}
                options={DIRECTIONS}
                onChange={(direction) => overrule(table, { direction }, `Read a table by ${direction}`)}
              />
            )}
            <span className="text-muted">{table.reason} A change holds for the same table on other pages.</span>
          </div>
          <Grid table={table} page={chosen.page} />
        </section>
      )}
    </>
  );
}

function Grid({ table, page }: { table: Table; page: string }) {
  const viewer = useViewer();
  const { headerRows = [], headerColumns = [], sectionRows = [] } = table.structure ?? {};
  const roleOf = ({ row, column }: TableCell) =>
    sectionRows.includes(row)
      ? 'section'
      : headerRows.includes(row) || headerColumns.includes(column)
        ? 'header'
        : 'value';
  const { cells } = compact(
    table.cells.filter(({ row }) => row < SHOWN_ROWS).map((cell) => ({ ...cell, role: roleOf(cell) })),
  );
  return (
    <div className="max-h-96 overflow-auto">
      <table className="border-collapse">
        {table.height > SHOWN_ROWS && (
          <caption className="caption-bottom pt-2 text-left text-xs text-muted">
            and {counted(table.height - SHOWN_ROWS, 'more row')}
          </caption>
        )}
        <tbody>
          {[...groupBy(cells, ({ row }) => row)].map(([row, members]) => (
            <tr key={row}>
              {members.map(({ column, rowSpan, columnSpan, role, text, start, end }) => (
                <td
                  key={column}
                  rowSpan={rowSpan}
                  colSpan={columnSpan}
                  className={clsx(
                    'border',
                    role === 'header' && 'bg-accent-soft font-medium',
                    role === 'section' && 'bg-sunken font-medium',
                  )}
                >
                  {text && (
                    <button
                      type="button"
                      className="block w-full px-2.5 py-1 text-left hover:bg-hover"
                      onClick={() => viewer.open({ page, highlights: [{ start, end, active: true }] })}
                    >
                      {truncate(text, 120)}
                    </button>
                  )}
                </td>
              ))}
            </tr>
          ))}
        </tbody>
      </table>
    </div>
  );
}
