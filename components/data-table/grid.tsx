import { columnResizingFeature, columnSizingFeature, tableFeatures, useTable } from '@tanstack/react-table';
import type { VirtualItem } from '@tanstack/react-virtual';
import clsx from 'clsx';
import { useMemo, type ComponentProps, type MouseEvent } from 'react';
import { isNumeric } from '@/lib/export/cells.ts';
import type { ColumnProfile } from '@/lib/server/protocol.ts';
import { CellContent } from './cell-content.tsx';
import { own } from './cell-values.ts';
import { ColumnHeader } from './column-header.tsx';
import { fitWidths } from './column-widths.ts';
import { boundsOf, type Position, type Selection } from './cursor.ts';
import type { TableRow } from './table-options.ts';
import type { Rows } from './use-rows.ts';

export const ROW_HEIGHT = 32;
export const headerHeight = (plain: boolean | undefined) => (plain ? 32 : 50);
export const gutterWidth = (total: number) => 20 + 7 * Math.max(2, String(total).length);
export const cellId = (grid: string, { row, column }: Position) => `${grid}-${row}-${column}`;

const features = tableFeatures({ columnSizingFeature, columnResizingFeature });

type HeaderProps = ComponentProps<typeof ColumnHeader>;

interface GridProps extends Pick<HeaderProps, 'columns' | 'total' | 'view' | 'setView' | 'options' | 'onMenuClosed'> {
  id: string;
  rows: Rows;
  /** The rows in view. */
  items: VirtualItem[];
  /** The width that the grid may fill. */
  room: number;
  profiles: Record<string, ColumnProfile> | undefined;
  selection: Selection | undefined;
  /** The id of the column whose menu is open. */
  menu: string | undefined;
  setMenu: (column: string | undefined) => void;
  onPress: (position: Position, extend: boolean) => void;
  onOpen: (position: Position) => void;
}

/** The header and the rows in view. */
export function Grid({
  id,
  rows,
  items,
  room,
  profiles,
  selection,
  menu,
  setMenu,
  onPress,
  onOpen,
  ...header
}: GridProps) {
  const { options, total } = header;
  const { drawn } = header.columns;
  const gutter = gutterWidth(total);
  const definitions = useMemo(
    () =>
      fitWidths(drawn, rows.sample, room - gutter, options.widths).map((size, index) => ({
        id: `column ${drawn[index].id}`,
        size,
        minSize: 56,
      })),
    [drawn, rows.sample, room, gutter, options.widths],
  );
  const table = useTable<typeof features, TableRow>({
    features,
    columns: definitions,
    data: rows.rows,
    columnResizeMode: 'onChange',
  });
  const headers = table.getFlatHeaders();
  const loaded = table.getRowModel().rows;
  const block = selection && boundsOf(selection);
  const press = (position: Position) => (event: MouseEvent) => event.button === 0 && onPress(position, event.shiftKey);

  return (
    <div
      role="rowgroup"
      className="relative min-w-full"
      style={{ width: gutter + table.getTotalSize(), height: headerHeight(options.plain) + rows.total * ROW_HEIGHT }}
    >
      <div
        role="row"
        aria-rowindex={1}
        className="sticky top-0 z-20 flex border-b bg-sunken"
        style={{ height: headerHeight(options.plain) }}
      >
        <div role="columnheader" className="sticky left-0 z-10 shrink-0 bg-sunken" style={{ width: gutter }}>
          <span className="sr-only">Row</span>
        </div>
        {drawn.map((column, index) => (
          <ColumnHeader
            key={column.id}
            {...header}
            column={column}
            profile={own(profiles, column.id)}
            width={headers[index].getSize()}
            menuOpen={menu === column.id}
            onMenuChange={(open) => setMenu(open ? column.id : undefined)}
          >
            <span
              aria-hidden
              onMouseDown={headers[index].getResizeHandler()}
              onDoubleClick={() => headers[index].column.resetSize()}
              className="absolute inset-y-0 right-0 w-1.5 cursor-col-resize hover:bg-accent/50"
            />
          </ColumnHeader>
        ))}
      </div>
      {items.map(({ index: position, start }) => {
        const row = loaded[position - rows.offset]?.original;
        const inBlock = block !== undefined && block.top <= position && position <= block.bottom;
        return (
          <div
            key={position}
            role="row"
            aria-rowindex={position + 2}
            className={clsx('absolute inset-x-0 flex border-b hover:bg-hover', row && options.rowClassName?.(row))}
            style={{ top: start, height: ROW_HEIGHT }}
          >
            <div
              role="rowheader"
              className={clsx(
                'sticky left-0 z-10 shrink-0 bg-surface pr-2.5 text-right text-2xs leading-8 tabular-nums',
                inBlock ? 'font-semibold text-accent' : 'text-muted',
              )}
              style={{ width: gutter }}
            >
              {position + 1}
            </div>
            {drawn.map((column, index) => {
              const here = { row: position, column: index };
              const selected = inBlock && block.left <= index && index <= block.right;
              const isCursor = selection?.cursor.row === position && selection.cursor.column === index;
              return (
                <div
                  key={column.id}
                  id={cellId(id, here)}
                  role="gridcell"
                  aria-selected={selected}
                  onMouseDown={press(here)}
                  onMouseEnter={(event) =>
                    event.buttons === 1 &&
                    event.currentTarget.closest('[role=grid]:focus:active') &&
                    onPress(here, true)
                  }
                  onDoubleClick={() => onOpen(here)}
                  style={{ width: headers[index].getSize() }}
                  className={clsx(
                    'relative flex shrink-0 items-center gap-1.5 overflow-hidden border-l px-2.5 whitespace-nowrap',
                    isNumeric(column) && 'justify-end tabular-nums',
                    selected && 'bg-accent-soft',
                    isCursor &&
                      'inset-ring inset-ring-accent/50 group-focus/grid:inset-ring-2 group-focus/grid:inset-ring-accent',
                  )}
                >
                  {row ? (
                    (options.renderCell?.(row, column) ?? <CellContent row={row} column={column} />)
                  ) : (
                    <span className="h-2 w-2/3 rounded bg-hover" />
                  )}
                </div>
              );
            })}
          </div>
        );
      })}
    </div>
  );
}
