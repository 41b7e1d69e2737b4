import { columnResizingFeature, columnSizingFeature, tableFeatures, useTable } from '@tanstack/react-table';
import { useMemo, type ComponentProps } from 'react';
import type { ColumnProfile } from '@/lib/server/protocol.ts';
import { own } from './cell-values.ts';
import { ColumnHeader } from './column-header.tsx';
import { fitWidths } from './column-widths.ts';
import type { Position, Selection } from './cursor.ts';
import { gutterWidth, headerHeight, ROW_HEIGHT } from './geometry.ts';
import { GridRows } from './grid-rows.tsx';
import type { TableRow } from './table-options.ts';
import type { Rows } from './use-rows.ts';

const features = tableFeatures({ columnSizingFeature, columnResizingFeature });

type HeaderProps = ComponentProps<typeof ColumnHeader>;

interface GridProps extends Pick<HeaderProps, 'columns' | 'total' | 'view' | 'setView' | 'options' | 'onMenuClosed'> {
  id: string;
  rows: Rows;
  scroller: HTMLElement | null;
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
  scroller,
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
  const widths = headers.map((each) => each.getSize());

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
            width={widths[index]}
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
      <GridRows
        layout={{ id, columns: drawn, widths, gutter, options, selection, onPress, onOpen }}
        scroller={scroller}
        count={rows.total}
        rowAt={(position) => loaded[position - rows.offset]?.original}
        onScroll={rows.readAround}
      />
    </div>
  );
}
