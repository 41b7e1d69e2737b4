import { Columns3, PanelRightOpen, Search, X } from 'lucide-react';
import type { ReactNode } from 'react';
import { textAt } from '@/lib/export/cells.ts';
import type { Column } from '@/lib/export/table.ts';
import type { RowView } from '@/lib/server/protocol.ts';
import { counted, truncate } from '@/lib/support/strings.ts';
import { Button, Checkbox, formatCount, Popover } from '../ui/index.ts';
import { MAX_SHOWN_LENGTH } from './cell-content.tsx';
import { remarkOn } from './cell-values.ts';
import type { Filter } from './column-menu.tsx';
import type { RowAction, TableRow } from './table-options.ts';
import { COLUMN_BATCH, type Columns } from './use-columns.ts';

function describe({ column, test, value }: Filter, columns: Column[]): string {
  const label = columns.find(({ id }) => id === column)?.label ?? column;
  return `${label} ${{ contains: `contains ${value}`, equals: `is ${value}`, blank: 'is blank', filled: 'is filled' }[test]}`;
}

interface ToolbarProps {
  label: string;
  columns: Columns;
  view: RowView;
  setView: (view: RowView) => void;
  children: ReactNode;
}

export function Toolbar({ label, columns, view, setView, children }: ToolbarProps) {
  const { filters = [] } = view;
  const hidden = columns.all.filter((column) => column.hidden).length;
  const chips = filters.map((filter) => ({
    text: describe(filter, columns.all),
    without: { filters: filters.filter((other) => other !== filter) } as RowView,
  }));
  if (view.page !== undefined) chips.push({ text: 'One page', without: { page: undefined } });
  const chooser = (
    <Button size="sm" variant="ghost" icon={Columns3}>
      {hidden ? `${formatCount(hidden)} hidden` : 'Columns'}
    </Button>
  );
  return (
    <div className="flex flex-wrap items-center gap-1.5 border-b p-1.5">
      <label className="flex h-7 min-w-28 flex-1 items-center gap-2 rounded-md px-1.5 focus-within:bg-hover">
        <Search size={14} className="text-muted" />
        <input
          aria-label={`Search ${label}`}
          type="search"
          placeholder="Search"
          value={view.search ?? ''}
          onChange={({ target }) => setView({ ...view, search: target.value || undefined })}
          className="w-full outline-none"
        />
      </label>
      {chips.map(({ text, without }) => (
        <button
          key={text}
          type="button"
          aria-label={`Remove the filter: ${text}`}
          onClick={() => setView({ ...view, ...without })}
          className="flex h-6 max-w-60 items-center gap-1 rounded-full bg-accent-soft pr-1.5 pl-2.5 text-xs font-medium text-accent"
        >
          <span className="truncate">{text}</span>
          <X size={12} />
        </button>
      ))}
      {columns.undrawn > 0 && (
        <Button size="sm" variant="ghost" onClick={columns.drawMore}>
          Show {columns.undrawn > COLUMN_BATCH && `${COLUMN_BATCH} of `}
          {counted(columns.undrawn, 'more column')}
        </Button>
      )}
      <Popover
        trigger={chooser}
        label="Columns"
        align="end"
        className="flex max-h-96 w-64 flex-col gap-1.5 p-3 wrap-anywhere"
      >
        {columns.all.map((column) => (
          <Checkbox
            key={column.id}
            label={column.label}
            checked={!column.hidden}
            onChange={(shown) => columns.setHidden(column, !shown)}
          />
        ))}
      </Popover>
      {children}
    </div>
  );
}

interface StatusLineProps {
  total: number;
  filtered: number | undefined;
  selected: number;
  at: { row: TableRow; column: Column } | undefined;
  actions: RowAction[];
  onAction: (action: RowAction) => void;
  onOpen: (() => void) | undefined;
}

export function StatusLine({ total, filtered, selected, at, actions, onAction, onOpen }: StatusLineProps) {
  const text = at && [textAt(at.row, at.column) || 'Blank', remarkOn(at.row, at.column)].filter(Boolean).join(' · ');
  return (
    <div className="flex min-h-9 flex-wrap items-center gap-x-1 border-t pr-1 pl-3 text-xs text-muted">
      <span role="status" className="mr-2 shrink-0 tabular-nums">
        {filtered !== undefined && `${formatCount(filtered)} of `}
        {counted(total, 'row')}
        {selected > 1 && `, ${formatCount(selected)} selected`}
      </span>
      <span className="min-w-0 flex-1 truncate text-ink">
        {selected === 1 && text && truncate(text, MAX_SHOWN_LENGTH)}
      </span>
      {actions.map((action) => (
        <Button
          key={action.label}
          size="sm"
          variant="ghost"
          icon={action.icon}
          keys={action.keys}
          onClick={() => onAction(action)}
        >
          {action.label}
        </Button>
      ))}
      {onOpen && (
        <Button size="sm" variant="ghost" icon={PanelRightOpen} keys="Enter" onClick={onOpen}>
          Show in page
        </Button>
      )}
    </div>
  );
}
