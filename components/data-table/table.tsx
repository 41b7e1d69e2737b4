import { keepPreviousData, useQuery } from '@tanstack/react-query';
import { useVirtualizer } from '@tanstack/react-virtual';
import { useEffect, useEffectEvent, useId, useRef, useState, type ReactNode } from 'react';
import type { Column } from '@/lib/export/table.ts';
import type { RowView } from '@/lib/server/protocol.ts';
import { useSize } from '../charts/use-size.ts';
import { Button, Empty } from '../ui/index.ts';
import { pageOf } from './cell-values.ts';
import type { Position } from './cursor.ts';
import { cellId, Grid, gutterWidth, headerHeight, ROW_HEIGHT } from './grid.tsx';
import type { RowSource } from './row-source.ts';
import { StatusLine, Toolbar } from './table-bars.tsx';
import type { TableOptions } from './table-options.ts';
import { useColumns } from './use-columns.ts';
import { useRows } from './use-rows.ts';
import { useSelection } from './use-selection.ts';

interface TableProps extends TableOptions {
  label: string;
  source: RowSource;
  columns: Column[];
  renderExport?: (view: RowView, columns: Column[], filtered: number | undefined) => ReactNode;
}

/** Leaves out the sort and the filters of columns that a rerun took away. */
function applicable(view: RowView, columns: Column[]): RowView {
  const exists = ({ column }: { column: string }) => columns.some(({ id }) => id === column);
  return {
    ...view,
    sort: view.sort && exists(view.sort) ? view.sort : undefined,
    filters: view.filters?.filter(exists) ?? [],
  };
}

function scrollToCell(grid: HTMLElement, { row, column }: Position, header: number, gutter: number): void {
  const top = row * ROW_HEIGHT;
  grid.scrollTop = Math.max(Math.min(grid.scrollTop, top), top + ROW_HEIGHT + header - grid.clientHeight);
  const heading = grid.querySelectorAll<HTMLElement>('[role=columnheader]')[column + 1];
  if (!heading) return;
  grid.scrollLeft = Math.min(
    Math.max(grid.scrollLeft, heading.offsetLeft + heading.offsetWidth - grid.clientWidth),
    heading.offsetLeft - gutter,
  );
}

export function Table({ label, source, columns: given, renderExport, ...options }: TableProps) {
  const { maxRows = 10, plain } = options;
  const id = useId();
  const grid = useRef<HTMLDivElement>(null);
  const [measure, { width }] = useSize();
  const [ownView, setOwnView] = useState<RowView>({});
  const view = applicable(options.view ?? ownView, given);
  const setView = options.onViewChange ?? setOwnView;
  const [menu, setMenu] = useState<string>();
  const [top, setTop] = useState(0);
  const columns = useColumns(given, options);
  const rows = useRows(source, view, top);
  const items = useVirtualizer({
    count: rows.total,
    getScrollElement: () => grid.current,
    estimateSize: () => ROW_HEIGHT,
    paddingStart: headerHeight(plain),
    overscan: 6,
    useFlushSync: false,
    onChange: ({ range }) => setTop(range?.startIndex ?? 0),
  }).getVirtualItems();

  const ids = columns.drawn.map((column) => column.id);
  const { data: profiles } = useQuery({
    queryKey: ['profile', source.key, ids],
    queryFn: ({ signal }) => source.profile(ids, signal),
    // The rows go first.
    enabled: !plain && rows.sample.length > 0,
    placeholderData: keepPreviousData,
  });

  const scrollTo = (position: Position) =>
    grid.current && scrollToCell(grid.current, position, headerHeight(plain), gutterWidth(source.total));
  const { selection, at, ...select } = useSelection({
    source,
    view,
    rows,
    columns: columns.drawn,
    rowsInView: maxRows,
    options,
    scrollTo,
    openMenu: setMenu,
  });
  const viewKey = JSON.stringify(view);
  const startOver = useEffectEvent(() => {
    select.clear();
    grid.current?.scrollTo({ top: 0 });
  });
  useEffect(() => startOver(), [viewKey]);

  const filtered = view.search || view.filters?.length || view.page !== undefined ? rows.total : undefined;
  const focusGrid = () => grid.current?.focus({ preventScroll: true });
  const cursorIsDrawn = selection && items.some(({ index }) => index === selection.cursor.row);
  return (
    <div className="isolate overflow-hidden rounded-lg border bg-surface">
      {!plain && (
        <Toolbar label={label} columns={columns} view={view} setView={setView}>
          {options.toolbar}
          {renderExport?.(view, columns.all, filtered)}
        </Toolbar>
      )}
      <div
        ref={grid}
        role="grid"
        aria-label={label}
        aria-rowcount={rows.total + 1}
        aria-multiselectable
        aria-busy={rows.loading}
        aria-activedescendant={cursorIsDrawn ? cellId(id, selection.cursor) : undefined}
        tabIndex={0}
        onKeyDown={select.onKeyDown}
        onFocus={({ target }) =>
          !selection &&
          target === grid.current &&
          target.matches(':focus-visible') &&
          select.moveTo({ row: top, column: 0 })
        }
        className="group/grid relative -mb-px overflow-auto overscroll-x-contain outline-none select-none"
        style={{ maxHeight: headerHeight(plain) + maxRows * ROW_HEIGHT }}
      >
        <div ref={measure} />
        <Grid
          {...{ id, rows, items, columns, profiles, selection, view, setView, menu, setMenu, options }}
          total={source.total}
          room={width}
          onPress={select.press}
          onOpen={select.open}
          onMenuClosed={(event) => {
            event.preventDefault();
            if (document.activeElement === document.body) focusGrid();
          }}
        />
      </div>
      {rows.error && <Empty title="The rows could not be read">{rows.error.message}</Empty>}
      {source.total === 0 && (options.empty ?? <Empty title="No rows" />)}
      {source.total > 0 && rows.total === 0 && (
        <Empty
          title="No row matches"
          action={<Button onClick={() => setView({ sort: view.sort })}>Clear the filters</Button>}
        />
      )}
      {!plain && (
        <StatusLine
          total={source.total}
          filtered={filtered}
          selected={select.selectedRows}
          at={at}
          actions={select.actions}
          onAction={(action) => {
            focusGrid();
            select.runAction(action);
          }}
          onOpen={
            at && pageOf(at.row, at.column) ? () => select.open(selection?.cursor ?? { row: 0, column: 0 }) : undefined
          }
        />
      )}
    </div>
  );
}
