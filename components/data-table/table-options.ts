import type { LucideIcon } from 'lucide-react';
import type { ReactNode } from 'react';
import type { Column } from '@/lib/export/table.ts';
import type { RowSlice, RowView } from '@/lib/server/protocol.ts';
import type { MenuAction } from '../ui/menu.tsx';

export type TableRow = RowSlice['rows'][number];

export interface RowAction {
  label: string;
  icon?: LucideIcon;
  /** They work while the table has the focus. */
  keys?: string;
  /** Whether to offer it, given the row and the column of the cursor. */
  when?: (row: TableRow, column: Column) => boolean;
  /** `rows` are all that are selected. */
  run: (rows: TableRow[], column: Column) => void;
}

export interface TableOptions {
  /** Sort, filters and search. Give it with `onViewChange` to steer them from outside. */
  view?: RowView;
  onViewChange?: (view: RowView) => void;
  /** How many rows show before it scrolls. */
  maxRows?: number;
  /** In pixels, by column id. Otherwise they follow the content. */
  widths?: Record<string, number>;
  /** No search, distributions or status line: for a handful of rows. */
  plain?: boolean;
  /** More controls, beside the search box. */
  toolbar?: ReactNode;
  /** Shown when the table has no rows. */
  empty?: ReactNode;
  /** Return undefined for the usual. */
  renderCell?: (row: TableRow, column: Column) => ReactNode;
  rowClassName?: (row: TableRow) => string | undefined;
  rowActions?: RowAction[];
  columnActions?: (column: Column) => MenuAction[];
  onRenameColumn?: (column: Column, label: string) => void;
  /** Without it, hiding lasts until the page is reloaded. */
  onHideColumn?: (column: Column, hidden: boolean) => void;
  /** Gets the ids of all columns in their new order. */
  onReorderColumns?: (ids: string[]) => void;
  /** When the user moves the cursor. */
  onCursor?: (row: TableRow, column: Column) => void;
  /** Enter or a double click, in place of opening the side viewer. */
  onOpen?: (row: TableRow, column: Column) => void;
  /** More to say of a value in the side viewer, such as the rule that found it. */
  details?: (row: TableRow, column: Column) => ReactNode;
}
