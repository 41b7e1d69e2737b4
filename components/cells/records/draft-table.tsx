import { Banknote, Calendar, Hash, Type } from 'lucide-react';
import { useMemo } from 'react';
import type { Column } from '@/lib/export/table.ts';
import type { ColumnEdit, TableEdit } from '@/lib/steps/records/params.ts';
import type { TableSummary } from '@/lib/steps/records/report.ts';
import type step from '@/lib/steps/records/step.ts';
import { editedColumns, PAGE_COLUMN } from '@/lib/steps/records/table-columns.ts';
import { DataTable } from '../../data-table/index.ts';
import type { BodyProps } from '../../notebook/index.ts';
import { formatCount, Switch } from '../../ui/index.ts';
import { RowChoiceMenu } from './row-choice-menu.tsx';
import { SaveWrapper } from './save-wrapper.tsx';

const TYPES = [
  { type: 'text', icon: Type },
  { type: 'number', icon: Hash },
  { type: 'money', icon: Banknote },
  { type: 'date', icon: Calendar },
] as const;

/** Blanks are common in a draft, and all for one reason. */
const BLANK = (
  <span className="text-muted" title="Not on the page">
    –
  </span>
);

export function DraftTable({
  table,
  params,
  setParams,
  result,
  fresh,
}: BodyProps<typeof step> & { table: TableSummary }) {
  const edit = params.tables[table.id] as TableEdit | undefined;
  const drafted = result.tables[table.id].columns;
  // Names and order show at once; the rerun brings only the typed values.
  const columns = useMemo(() => editedColumns(drafted, edit), [drafted, edit]);

  const editTable = (change: (edit: TableEdit) => TableEdit, label: string) =>
    setParams(({ tables }) => ({ tables: { ...tables, [table.id]: change(tables[table.id] ?? {}) } }), label);
  const editColumn = ({ id }: Column, change: Omit<ColumnEdit, 'id'>, label: string) =>
    editTable(({ columns: edits = [], ...rest }) => {
      const merged = { ...edits.find((other) => other.id === id), id, ...change };
      return { ...rest, columns: [...edits.filter((other) => other.id !== id), merged] };
    }, label);
  const typeActions = (column: Column) =>
    TYPES.filter(({ type }) => column.id !== PAGE_COLUMN && column.type !== 'url' && type !== column.type).map(
      ({ type, icon }) => ({
        label: `Read as ${type}`,
        icon,
        run: () => editColumn(column, { type }, `Read ${column.label} as ${type}`),
      }),
    );

  return (
    <>
      {(table.kind !== 'mixed' || table.canJoin) && (
        <div className="flex flex-wrap items-center gap-x-4 gap-y-2">
          {table.kind !== 'mixed' && (
            // Another list has other columns, so the edits of these do not carry over.
            <RowChoiceMenu table={table} onChoose={(rows) => editTable(() => ({ rows }), 'Choose what a row is')} />
          )}
          {(table.canJoin || edit?.join) && (
            <Switch
              label="Join detail pages"
              checked={edit?.join ?? false}
              onChange={(join) => editTable((old) => ({ ...old, join }), join ? 'Join detail pages' : 'Undo the join')}
            />
          )}
          {table.joined !== undefined && (
            <span className="text-muted">
              {formatCount(table.joined)} of {formatCount(table.rows)} rows link to a saved page
            </span>
          )}
          {table.kind !== 'mixed' && (
            <SaveWrapper table={table} columns={columns} resultKey={result.key} disabled={!fresh} />
          )}
        </div>
      )}
      <DataTable
        table={table.id}
        primary
        columns={columns}
        renderCell={(row, { id }) => (row.cells[id] === undefined ? BLANK : undefined)}
        columnActions={typeActions}
        onRenameColumn={(column, name) => editColumn(column, { name }, `Rename ${column.label} to ${name}`)}
        onHideColumn={(column, hidden) => editColumn(column, { hidden }, `${hidden ? 'Hide' : 'Show'} ${column.label}`)}
        onReorderColumns={(order) => editTable((old) => ({ ...old, order }), 'Move a column')}
      />
    </>
  );
}
