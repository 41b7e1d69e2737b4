import { GraduationCap, PenLine, Undo2 } from 'lucide-react';
import { useState } from 'react';
import { textAt } from '@/lib/export/cells.ts';
import type { Column } from '@/lib/export/table.ts';
import type { Override } from '@/lib/steps/label/params.ts';
import { anchorOf } from '@/lib/steps/label/rows.ts';
import { fieldColumnId } from '@/lib/wrappers/field-values.ts';
import { valuesIn } from '../../data-table/cell-values.ts';
import { DataTable } from '../../data-table/index.ts';
import type { RowAction, TableRow } from '../../data-table/table-options.ts';
import { Button, Dialog, TextInput } from '../../ui/index.ts';
import { askQuery, showError } from './hooks.ts';
import type { ResultsProps } from './results.tsx';

const isField = (_: TableRow, column: Column) => column.id === fieldColumnId(column.label);
const valuesOfCell = (row: TableRow, column: Column) => valuesIn(row.cells[column.id]);
const valuesOfRow = (row: TableRow) => Object.values(row.cells).flatMap(valuesIn);

/** The rows, where a wrong cell can teach the rule or be overridden alone. */
export function RecordsTable({ result, setParams, visit }: ResultsProps) {
  const [editing, setEditing] = useState<{ row: TableRow; column: Column }>();

  function teach(row: TableRow, column: Column) {
    const values = valuesOfCell(row, column);
    const at = anchorOf(valuesOfRow(row));
    visit.open({
      page: row.page,
      field: column.label,
      at,
      scrollTo: values.at(0) ?? valuesOfRow(row).find(({ start }) => start === at),
      reason: `Click the right ${column.label} and press its number, or press 0 if there is none.`,
    });
  }

  /** With no text, takes the cell's override away. */
  async function override(row: TableRow, column: Column, text?: string) {
    const { page, hash } = await askQuery(result.key, 'identify', { page: row.page ?? '' });
    const [field, at] = [column.label, anchorOf(valuesOfRow(row))];
    const isOnlyRow = (await askQuery(result.key, 'proposals', { page: row.page ?? '' })).records.length === 1;
    const isInRow = (other: Override) =>
      isOnlyRow || valuesOfRow(row).some(({ start, end }) => start <= other.at && other.at <= end);
    const isOfCell = (other: Override) =>
      other.page === page && other.hash === hash && other.field === field && isInRow(other);
    const added = text === undefined ? [] : [{ page, hash, field, at, text }];
    setParams(
      ({ overrides }) => ({ overrides: [...overrides.filter((other) => !isOfCell(other)), ...added] }),
      `${text === undefined ? 'Restore' : 'Override'} ${field} of ${page}`,
    );
  }

  const actions: RowAction[] = [
    {
      label: 'Teach the rule',
      keys: 'L',
      icon: GraduationCap,
      when: isField,
      run: ([row], column) => teach(row, column),
    },
    {
      label: 'Override this cell…',
      keys: 'O',
      icon: PenLine,
      when: isField,
      run: ([row], column) => setEditing({ row, column }),
    },
    {
      label: 'Remove the override',
      icon: Undo2,
      when: (row, column) => valuesOfCell(row, column).some(({ note }) => note),
      run: ([row], column) => void override(row, column).catch(showError),
    },
  ];
  return (
    <>
      <DataTable table="records" primary rowActions={actions} empty="The rules find no rows." />
      {editing && (
        <OverrideDialog
          {...editing}
          onSubmit={(text) => void override(editing.row, editing.column, text).catch(showError)}
          onClose={() => setEditing(undefined)}
        />
      )}
    </>
  );
}

interface OverrideProps {
  row: TableRow;
  column: Column;
  onSubmit: (text: string) => void;
  onClose: () => void;
}

function OverrideDialog({ row, column, onSubmit, onClose }: OverrideProps) {
  const [text, setText] = useState(textAt(row, column));
  return (
    <Dialog
      title={`Override ${column.label}`}
      description="This changes one cell and no rule, for as long as its page stays the same. Leave it empty for a blank."
      onClose={onClose}
    >
      <form
        className="flex gap-2"
        onSubmit={(event) => {
          event.preventDefault();
          onClose();
          onSubmit(text.trim());
        }}
      >
        <TextInput label="Value" value={text} onChange={setText} className="flex-1" />
        <Button type="submit" variant="primary">
          Override
        </Button>
      </form>
    </Dialog>
  );
}
