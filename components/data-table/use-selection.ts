import { useEffect, useEffectEvent, useState, type KeyboardEvent } from 'react';
import { toast } from 'sonner';
import { clipboardText } from '@/lib/export/delimited.ts';
import type { Column } from '@/lib/export/table.ts';
import type { RowView } from '@/lib/server/protocol.ts';
import { messageOf } from '@/lib/support/errors.ts';
import { counted } from '@/lib/support/strings.ts';
import { matchesKeys, useCommands } from '../app/commands.ts';
import { copyText } from '../ui/index.ts';

import { boundsOf, clamp, positionAfter, type Position, type Selection } from './cursor.ts';
import { readRows, type RowSource } from './row-source.ts';
import type { RowAction, TableOptions, TableRow } from './table-options.ts';
import { rowAt, type Rows } from './use-rows.ts';
import { useViewerLink } from './use-viewer-link.tsx';

interface Setting {
  source: RowSource;
  view: RowView;
  rows: Rows;
  columns: Column[];
  rowsInView: number;
  options: TableOptions;
  scrollTo: (position: Position) => void;
  openMenu: (column: string) => void;
}

/** The cursor and the selected block, and all that the keyboard does with them. */
export function useSelection({ source, view, rows, columns, rowsInView, options, scrollTo, openMenu }: Setting) {
  const [stored, setStored] = useState<Selection>();
  const last = { row: rows.total - 1, column: columns.length - 1 };
  const selection =
    stored && last.row >= 0 && last.column >= 0
      ? { cursor: clamp(stored.cursor, last), anchor: clamp(stored.anchor, last) }
      : undefined;
  const cursor = selection?.cursor;
  const block = selection && boundsOf(selection);
  const row = cursor && rowAt(rows, cursor.row);
  const at = row && { row, column: columns[cursor.column] };

  const moveTo = (target: Position, extend = false) => {
    const position = clamp(target, last);
    setStored({ cursor: position, anchor: extend && selection ? selection.anchor : position });
    scrollTo(position);
  };
  const viewer = useViewerLink({ rows, columns, cursor, moveTo, details: options.details });
  const announce = useEffectEvent(() => at && options.onCursor?.(at.row, at.column));
  useEffect(() => void announce(), [row?.index, cursor?.column]);

  const open = (position: Position) => {
    const opened = rowAt(rows, position.row);
    if (!options.onOpen) viewer.show(position);
    else if (opened) options.onOpen(opened, columns[position.column]);
  };
  const press = (position: Position, extend: boolean) => {
    moveTo(position, extend);
    if (viewer.isOpen && !options.onOpen && !extend) viewer.show(position);
  };
  const withSelectedRows = (handle: (selected: TableRow[]) => void) => {
    if (!block) return;
    if (row && block.top === block.bottom) handle([row]);
    else readRows(source, view, block.top, block.bottom).then(handle, (error) => toast.error(messageOf(error)));
  };
  const copy = () =>
    withSelectedRows((selected) => {
      const copied = columns.slice(block?.left, (block?.right ?? 0) + 1);

      const header = selected.length === rows.total && copied.length === columns.length;
      const text = clipboardText(copied, selected, { header });
      copyText(text, `Copied ${counted(selected.length * copied.length, 'cell')}`);
    });
  const selectAll = () => {
    moveTo({ row: 0, column: 0 });
    setStored({ cursor: { row: 0, column: 0 }, anchor: last });
  };
  const actions = options.rowActions?.filter(({ when }) => at && (when?.(at.row, at.column) ?? true)) ?? [];
  const runAction = (action: RowAction) => at && withSelectedRows((selected) => action.run(selected, at.column));

  // Without their keys, which must not work from elsewhere in the cell.
  useCommands(
    actions.map((action) => ({
      label: `Selected rows: ${action.label}`,
      icon: action.icon,
      run: () => runAction(action),
    })),
  );

  const onKeyDown = (event: KeyboardEvent) => {
    // Keys from a column's menu bubble here too.
    if (event.target !== event.currentTarget) return;
    const here = cursor ?? { row: 0, column: 0 };
    const target = positionAfter(event, here, rowsInView);
    const bindings: [string | undefined, () => void][] = [
      ['Enter', () => open(here)],
      ['Mod+C', copy],
      ['Mod+A', selectAll],
      ['Alt+ArrowDown', () => openMenu(columns[here.column]?.id)],
      ...actions.map((action): [string | undefined, () => void] => [action.keys, () => runAction(action)]),
    ];
    const run = target
      ? () => moveTo(target, event.shiftKey)
      : bindings.find(([keys]) => keys && matchesKeys(event, keys))?.[1];
    if (!run) return;
    event.preventDefault();
    run();
  };

  return {
    selection,
    at,
    selectedRows: block ? block.bottom - block.top + 1 : 0,
    actions,
    runAction,
    moveTo,
    press,
    open,
    onKeyDown,
    clear: () => setStored(undefined),
  };
}
