import clsx from 'clsx';
import { ArrowDown, ArrowUp, ChevronDown, ListFilter } from 'lucide-react';
import type { ReactNode } from 'react';
import { isNumeric } from '@/lib/export/cells.ts';
import type { ColumnProfile } from '@/lib/server/protocol.ts';
import { formatCount, formatShare, Popover } from '../ui/index.ts';
import { ColumnMenu, withFilter, type ColumnMenuProps } from './column-menu.tsx';

const DRAG_TYPE = 'application/x-unmold-column';

interface ColumnHeaderProps extends Omit<ColumnMenuProps, 'onClose'> {
  width: number;
  menuOpen: boolean;
  onMenuChange: (open: boolean) => void;
  /** Takes the focus back to the grid. */
  onMenuClosed: (event: Event) => void;
  /** The handle that resizes it. */
  children: ReactNode;
}

export function ColumnHeader({ width, menuOpen, onMenuChange, onMenuClosed, children, ...menu }: ColumnHeaderProps) {
  const { column, columns, profile, total, view, setView, options } = menu;
  const sort = view.sort?.column === column.id ? view.sort : undefined;
  const SortIcon = sort?.descending ? ArrowDown : ArrowUp;
  const filtered = view.filters?.some((filter) => filter.column === column.id);
  const cycleSort = () =>
    setView({ ...view, sort: sort?.descending ? undefined : { column: column.id, descending: Boolean(sort) } });
  const trigger = (
    <button
      type="button"
      tabIndex={-1}
      aria-label={`Menu of ${column.label}`}
      className={clsx(
        'rounded p-0.5 hover:bg-hover aria-expanded:bg-hover',
        filtered ? 'text-accent' : 'text-faint group-hover/header:text-ink',
      )}
    >
      {filtered ? <ListFilter size={14} /> : <ChevronDown size={14} />}
    </button>
  );
  return (
    <div
      role="columnheader"
      aria-label={column.label}
      aria-sort={sort && (sort.descending ? 'descending' : 'ascending')}
      style={{ width }}
      onDragOver={(event) => event.dataTransfer.types.includes(DRAG_TYPE) && event.preventDefault()}
      onDrop={(event) => columns.move?.(event.dataTransfer.getData(DRAG_TYPE), column.id)}
      className="group/header relative flex shrink-0 flex-col justify-center gap-0.5 border-l pr-1.5 pl-2.5"
    >
      <div className="flex items-center">
        <button
          type="button"
          tabIndex={-1}
          title={column.label}
          draggable={Boolean(columns.move)}
          onDragStart={(event) => event.dataTransfer.setData(DRAG_TYPE, column.id)}
          onClick={cycleSort}
          className={clsx(
            'flex min-w-0 flex-1 items-center gap-1 text-xs font-semibold',
            options.plain && isNumeric(column) && 'justify-end',
          )}
        >
          <span className="truncate">{column.label}</span>
          {sort && <SortIcon size={13} className="text-accent" />}
        </button>
        <Popover
          trigger={trigger}
          label={column.label}
          open={menuOpen}
          onOpenChange={onMenuChange}
          onCloseAutoFocus={onMenuClosed}
          className="w-72"
        >
          <ColumnMenu {...menu} onClose={() => onMenuChange(false)} />
        </Popover>
      </div>
      {!options.plain && (
        <div className="flex h-4 items-center gap-2 pr-1">
          {profile && total > 0 && (
            <>
              <Distribution
                profile={profile}
                total={total}
                onPick={(value) => setView(withFilter(view, column.id, { test: 'equals', value }))}
              />
              <span
                title="Share of rows filled"
                className={clsx('text-2xs tabular-nums', profile.filled < total ? 'text-warn' : 'text-muted')}
              >
                {formatShare(profile.filled / total)}
              </span>
            </>
          )}
        </div>
      )}
      {children}
    </div>
  );
}

/** Too thin a slice could not be seen or hit. */
const MIN_SLICE = 0.03;

/** A histogram, or the commonest values as slices of a bar. The column's menu offers the same to the keyboard. */
function Distribution({
  profile,
  total,
  onPick,
}: {
  profile: ColumnProfile;
  total: number;
  onPick: (value: string) => void;
}) {
  if (profile.histogram && profile.distinct > profile.top.length) {
    const { bins, min, max } = profile.histogram;
    const tallest = Math.max(...bins);
    return (
      <div
        aria-hidden
        title={`${formatCount(min)} to ${formatCount(max)}`}
        className="flex h-3 max-w-24 flex-1 items-end gap-px"
      >
        {bins.map((count, index) => (
          <span
            key={index}
            className="min-h-px flex-1 bg-series-1/60"
            style={{ height: `${(count / tallest) * 100}%` }}
          />
        ))}
      </div>
    );
  }
  const slices = profile.top.filter(({ count }) => count > 1 && count / total >= MIN_SLICE);
  return (
    <div aria-hidden className="h-1.25 max-w-24 flex-1 overflow-hidden rounded-full bg-line">
      <div className="flex h-full bg-series-1/25" style={{ width: `${(profile.filled / total) * 100}%` }}>
        {slices.map(({ value, count }) => (
          <span
            key={value}
            title={`${value}: ${formatCount(count)}`}
            onClick={() => onPick(value)}
            className="cursor-pointer border-r border-sunken bg-series-1/60 hover:bg-series-1"
            style={{ width: `${(count / profile.filled) * 100}%` }}
          />
        ))}
      </div>
    </div>
  );
}
