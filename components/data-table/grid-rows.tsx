import { defaultRangeExtractor, useVirtualizer } from '@tanstack/react-virtual';
import clsx from 'clsx';
import { memo, type MouseEvent } from 'react';
import { isNumeric } from '@/lib/export/cells.ts';
import type { Column } from '@/lib/export/table.ts';
import { unique } from '@/lib/support/collections.ts';
import { CellContent } from './cell-content.tsx';
import { boundsOf, type Position, type Selection } from './cursor.ts';
import { cellId, headerHeight, ROW_HEIGHT } from './geometry.ts';
import type { TableOptions, TableRow } from './table-options.ts';

const OVERSCAN = 6;

/** What all rows share. It keeps its identity while the grid scrolls, so only the rows that come into view are drawn. */
export interface RowLayout {
  id: string;
  columns: Column[];
  widths: number[];
  gutter: number;
  options: TableOptions;
  selection: Selection | undefined;
  onPress: (position: Position, extend: boolean) => void;
  onOpen: (position: Position) => void;
}

interface GridRowsProps {
  layout: RowLayout;
  scroller: HTMLElement | null;
  count: number;
  rowAt: (position: number) => TableRow | undefined;
  /** Gets the first row in view. */
  onScroll: (top: number) => void;
}

export function GridRows({ layout, scroller, count, rowAt, onScroll }: GridRowsProps) {
  const cursorRow = layout.selection?.cursor.row;
  const items = useVirtualizer({
    count,
    getScrollElement: () => scroller,
    estimateSize: () => ROW_HEIGHT,
    paddingStart: headerHeight(layout.options.plain),
    overscan: OVERSCAN,
    useFlushSync: false,
    onChange: ({ range }) => onScroll(range?.startIndex ?? 0),
    // Screen readers follow the cursor's cell, so it stays when it scrolls out of view.
    rangeExtractor: (range) =>
      unique([...defaultRangeExtractor(range), cursorRow ?? range.startIndex]).sort((a, b) => a - b),
  }).getVirtualItems();
  return items.map(({ index, start }) => (
    <GridRow key={index} layout={layout} position={index} top={start} row={rowAt(index)} />
  ));
}

interface GridRowProps {
  layout: RowLayout;
  position: number;
  top: number;
  /** Missing while it loads. */
  row: TableRow | undefined;
}

const isDragging = ({ buttons, currentTarget }: MouseEvent) =>
  buttons === 1 && currentTarget.closest('[role=grid]:focus:active');

const GridRow = memo(function GridRow({ layout, position, top, row }: GridRowProps) {
  const { id, columns, widths, gutter, options, selection, onPress, onOpen } = layout;
  const block = selection && boundsOf(selection);
  const inBlock = block !== undefined && block.top <= position && position <= block.bottom;
  return (
    <div
      role="row"
      aria-rowindex={position + 2}
      className={clsx('absolute inset-x-0 flex border-b hover:bg-hover', row && options.rowClassName?.(row))}
      style={{ top, height: ROW_HEIGHT }}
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
      {columns.map((column, index) => {
        const here = { row: position, column: index };
        const selected = inBlock && block.left <= index && index <= block.right;
        const isCursor = selection?.cursor.row === position && selection.cursor.column === index;
        return (
          <div
            key={column.id}
            id={cellId(id, here)}
            role="gridcell"
            aria-selected={selected}
            onMouseDown={({ button, shiftKey }) => button === 0 && onPress(here, shiftKey)}
            onMouseEnter={(event) => isDragging(event) && onPress(here, true)}
            onDoubleClick={() => onOpen(here)}
            style={{ width: widths[index] }}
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
});
