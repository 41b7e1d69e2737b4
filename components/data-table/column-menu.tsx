import { ArrowDownWideNarrow, ArrowLeft, ArrowRight, ArrowUpNarrowWide, EyeOff } from 'lucide-react';
import type { Column } from '@/lib/export/table.ts';
import type { ColumnProfile, RowView } from '@/lib/server/protocol.ts';
import { counted } from '@/lib/support/strings.ts';
import { formatCount, formatShare, TextInput } from '../ui/index.ts';
import { ActionLabel, type MenuAction } from '../ui/menu.tsx';
import type { TableOptions } from './table-options.ts';
import type { Columns } from './use-columns.ts';

export type Filter = NonNullable<RowView['filters']>[number];

/** The server counts no further. */
const MAX_DISTINCT = 10_000;

export interface ColumnMenuProps {
  column: Column;
  columns: Columns;
  profile: ColumnProfile | undefined;
  total: number;
  view: RowView;
  setView: (view: RowView) => void;
  options: TableOptions;
  onClose: () => void;
}

/** A column has one filter at a time. */
export function withFilter(view: RowView, column: string, filter?: Omit<Filter, 'column'>): RowView {
  const others = view.filters?.filter((other) => other.column !== column) ?? [];
  return { ...view, filters: filter ? [...others, { ...filter, column }] : others };
}

function actionsFor({ column, columns, view, setView, options }: ColumnMenuProps): MenuAction[] {
  const { drawn, move, setHidden } = columns;
  const sortBy = (descending: boolean) => () => setView({ ...view, sort: { column: column.id, descending } });
  const moveBy = (by: number) => {
    const neighbour = drawn[drawn.indexOf(column) + by];
    return { disabled: !neighbour, run: () => move?.(column.id, neighbour.id) };
  };
  const moves = [
    { label: 'Move left', icon: ArrowLeft, ...moveBy(-1) },
    { label: 'Move right', icon: ArrowRight, ...moveBy(1) },
  ];
  return [
    { label: 'Sort ascending', icon: ArrowUpNarrowWide, run: sortBy(false) },
    { label: 'Sort descending', icon: ArrowDownWideNarrow, run: sortBy(true) },
    ...(move ? moves : []),
    { label: 'Hide column', icon: EyeOff, disabled: drawn.length < 2, run: () => setHidden(column, true) },
    ...(options.columnActions?.(column) ?? []),
  ];
}

export function ColumnMenu(props: ColumnMenuProps) {
  const { column, profile, total, view, setView, options, onClose } = props;
  const filterBy = (filter?: Omit<Filter, 'column'>) => setView(withFilter(view, column.id, filter));
  const contained = view.filters?.find((filter) => filter.column === column.id && filter.test === 'contains')?.value;
  const closing = (run: () => void) => () => {
    onClose();
    run();
  };
  return (
    <div className="divide-y">
      <div className="flex flex-col gap-2 p-2.5">
        {options.onRenameColumn && (
          <TextInput
            label="Column name"
            value={column.label}
            onCommit={(label) => label.trim() && options.onRenameColumn?.(column, label.trim())}
            className="font-medium"
          />
        )}
        <TextInput
          label={`Filter ${column.label}`}
          placeholder="Contains…"
          value={contained ?? ''}
          onChange={(value) => filterBy(value ? { test: 'contains', value } : undefined)}
        />
      </div>
      {profile && (
        <div className="p-1">
          <p className="px-2 py-1 text-xs text-muted">
            {formatShare(profile.filled / total || 0)} filled · {profile.distinct >= MAX_DISTINCT && 'over '}
            {counted(profile.distinct, 'distinct value')}
            {profile.histogram && ` · ${formatCount(profile.histogram.min)} to ${formatCount(profile.histogram.max)}`}
          </p>
          {facetsOf(profile, total).map(({ label, count, ...filter }) => (
            <button
              key={`${filter.test} ${label}`}
              type="button"
              onClick={closing(() => filterBy(filter))}
              className="menu-row relative min-h-7 hover:bg-hover focus-visible:bg-hover"
            >
              <span
                className="absolute inset-y-0.5 left-0 rounded bg-accent/12"
                style={{ width: `${Math.min(1, count / total) * 100}%` }}
              />
              <span className={`flex-1 truncate ${filter.test === 'equals' ? '' : 'italic'}`}>{label}</span>
              <span className="text-xs text-muted tabular-nums">{formatCount(count)}</span>
            </button>
          ))}
        </div>
      )}
      <div className="p-1">
        {actionsFor(props).map((action) => (
          <button
            key={action.label}
            type="button"
            disabled={action.disabled}
            onClick={closing(action.run)}
            className="menu-row focus-visible:bg-hover enabled:hover:bg-hover disabled:opacity-50"
          >
            <ActionLabel {...action} />
          </button>
        ))}
      </div>
    </div>
  );
}

function facetsOf({ top, filled }: ColumnProfile, total: number) {
  const values = top.map(({ value, count }) => ({ label: value, count, test: 'equals' as const, value }));
  const blanks = [
    { label: 'Filled', count: filled, test: 'filled' as const },
    { label: 'Blank', count: total - filled, test: 'blank' as const },
  ];
  return filled < total ? [...values, ...blanks] : values;
}
