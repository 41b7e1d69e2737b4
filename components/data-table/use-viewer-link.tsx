import { useEffect, useEffectEvent, useId, type ReactNode } from 'react';
import { cellAt, textAt } from '@/lib/export/cells.ts';
import type { Column } from '@/lib/export/table.ts';
import type { Highlight } from '../page-view/highlight.ts';
import { useViewer } from '../page-view/viewer-context.ts';
import { own, pageOf, remarkOn, valuesIn } from './cell-values.ts';
import type { Position } from './cursor.ts';
import type { TableOptions, TableRow } from './table-options.ts';
import { rowAt, type Rows } from './use-rows.ts';

interface Link extends Pick<TableOptions, 'details'> {
  rows: Rows;
  columns: Column[];
  cursor: Position | undefined;
  moveTo: (position: Position) => void;
}

/** Every value on a page among the rows at hand, each with the position of its cell. */
function highlightsOn(page: string, { rows, columns }: Link, cursor: Position): Map<Highlight, Position> {
  const highlights = new Map<Highlight, Position>();
  rows.rows.forEach((row, index) => {
    columns.forEach(({ id, label }, column) => {
      const position = { row: rows.offset + index, column };
      const active = position.row === cursor.row && column === cursor.column;
      for (const { start, end, page: holder = row.page } of valuesIn(own(row.cells, id))) {
        if (holder !== page || end <= start) continue;
        highlights.set(
          { start, end, active, color: column, title: label, label: active ? label : undefined },
          position,
        );
      }
    });
  });
  return highlights;
}

/** Keeps the side viewer on the table's cursor, and the cursor on the highlight that is clicked there. */
export function useViewerLink(link: Link) {
  const { rows, columns, cursor, moveTo, details } = link;
  const owner = useId();
  const { viewing, open } = useViewer();
  const show = (position: Position) => {
    const row = rowAt(rows, position.row);
    const column = columns[position.column];
    const page = row && column && pageOf(row, column);
    if (!page) return;
    const cells = highlightsOn(page, link, position);
    const highlights = [...cells.keys()];
    open({
      owner,
      page,
      highlights,
      scrollTo:
        highlights.find(({ active }) => active) ?? highlights.find((span) => cells.get(span)?.row === position.row),
      details: <ValueDetails row={row} column={column} more={details?.(row, column)} />,
      onPick: ({ highlight }) => highlight && moveTo(cells.get(highlight) ?? position),
      onStep: (by) => moveTo({ ...position, row: position.row + by }),
    });
  };
  const follow = useEffectEvent(() => viewing?.owner === owner && cursor && show(cursor));
  const row = cursor && rowAt(rows, cursor.row);
  useEffect(() => void follow(), [row, cursor?.column]);
  return { show, isOpen: viewing !== undefined };
}

function ValueDetails({ row, column, more }: { row: TableRow; column: Column; more: ReactNode }) {
  const [value] = valuesIn(cellAt(row, column));
  const facts = [
    value?.typed !== undefined && `Read as ${value.typed}`,
    remarkOn(row, column),
    value?.end > value?.start && `Characters ${value.start}–${value.end} of the source`,
  ];
  return (
    <div className="space-y-0.5">
      <p className="text-xs font-medium text-muted">
        {column.label}, row {row.index + 1}
      </p>
      <p className="line-clamp-4 whitespace-pre-line wrap-anywhere">
        {textAt(row, column) || <i className="text-muted">Blank</i>}
      </p>
      <p className="text-xs text-muted">{facts.filter(Boolean).join(' · ')}</p>
      {more}
    </div>
  );
}
