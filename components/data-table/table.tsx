import { keepPreviousData, useQuery } from '@tanstack/react-query';
import { useEffect, useEffectEvent, useId, useState, type ReactNode } from 'react';
import type { Column } from '@/lib/export/table.ts';
import type { RowView } from '@/lib/server/protocol.ts';
import { useSize } from '../charts/use-size.ts';
import { Button, Empty } from '../ui/index.ts';
import { pageOf } from './cell-values.ts';
import type { Position } from './cursor.ts';
import { cellId, headerHeight, ROW_HEIGHT, scrollToCell } from './geometry.ts';
import { Grid } from './grid.tsx';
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

export function Table({ label, source, columns: given, renderExport, ...options }: TableProps) {
  const { maxRows = 10, plain } = options;
  const id = useId();
  const [grid, setGrid] = useState<HTMLDivElement | null>(null);
  const [measure, { width }] = useSize();
  const [ownView, setOwnView] = useState<RowView>({});
  const view = applicable(options.view ?? ownView, given);
  const setView = options.onViewChange ?? setOwnView;
  const [menu, setMenu] = useState<string>();

  const columns = useColumns(given, options);
  const rows = useRows(source, view);

  const ids = columns.drawn.map((column) => column.id);
  const { data: profiles } = useQuery({
    queryKey: ['profile', source.key, ids],
    queryFn: ({ signal }) => source.profile(ids, signal),
    // The rows go first.
    enabled: !plain && rows.sample.length > 0,
    placeholderData: keepPreviousData,
  });

  const scrollTo = (position: Position) => grid && scrollToCell(grid, position);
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
    grid?.scrollTo({ top: 0 });
  });
  useEffect(() => startOver(), [viewKey]);

  const filtered = view.search || view.filters?.length || view.page !== undefined ? rows.total : undefined;
  const focusGrid = () => grid?.focus({ preventScroll: true });

  return (
    <div className="isolate overflow-hidden rounded-lg border bg-surface">
      {!plain && (
        <Toolbar label={label} columns={columns} view={view} setView={setView}>
          {options.toolbar}
          {renderExport?.(view, columns.all, filtered)}
        </Toolbar>
      )}
      <div
        ref={setGrid}
        role="grid"
        aria-label={label}
        aria-rowcount={rows.total + 1}
        aria-multiselectable
        aria-busy={rows.loading}
        aria-activedescendant={selection && cellId(id, selection.cursor)}
        tabIndex={0}
        onKeyDown={select.onKeyDown}
        onFocus={({ target }) =>
          !selection &&
          target === grid &&
          target.matches(':focus-visible') &&
          select.moveTo({ row: Math.ceil(target.scrollTop / ROW_HEIGHT), column: 0 })
        }
        className="group/grid relative -mb-px overflow-auto overscroll-x-contain outline-none select-none"
        style={{ maxHeight: headerHeight(plain) + maxRows * ROW_HEIGHT }}
      >
        <div ref={measure} />
        <Grid
          {...{ id, rows, columns, profiles, selection, view, setView, menu, setMenu, options }}
          total={source.total}
          scroller={grid}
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
