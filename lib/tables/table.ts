import type { Span, Value } from '../page/span.ts';
import { slotsOf, type Layout, type Placement } from './layout.ts';

export interface TableCell extends Value, Placement {
  /** Set for a `th`, a `dt` or a cell in `thead`. */
  heading?: true;
  /** Set if all of its text is bold. */
  bold?: true;
  /** The addresses that it links to, made absolute where the page's own is known. */
  links?: string[];
  /** Its footnote marks, such as "[4]" and "※1", and its text without them. */
  footnotes?: string[];
  bare?: string;
}

export type TableKind = 'data' | 'layout';

/** Whether each row or each column tells of one entity. */
export type Direction = 'rows' | 'columns';

export interface Structure {
  direction: Direction;
  /** Rows of the grid that hold headers, at the top or repeated further down. */
  headerRows: number[];
  headerColumns: number[];
  /** Rows with one title across the table. */
  sectionRows: number[];
  /** Set for one entity's labels and values in several pairs of columns, side by side. */
  folded?: true;
}

export interface Table extends Span, Layout<TableCell> {
  tag: 'table' | 'dl';
  kind: TableKind;
  /** Why it is of that kind. */
  reason: string;
  /** The same for the tables that a template puts in one place on its pages. Overrules go by it. */
  signature: string;
  /** Its caption, else the nearest heading above it. */
  title: string;
  /** What the page is about, for a table that does not name its entity. */
  subject: Value;
  /** Only for a data table. */
  structure?: Structure;
}

/** Rows of cell text, with spans repeated and short rows padded. */
export function gridOf(table: Layout<TableCell>): string[][] {
  return slotsOf(table).map((row) => row.map((cell) => cell?.text ?? ''));
}

export function bareText(cell: TableCell | undefined): string {
  return cell?.bare ?? cell?.text ?? '';
}

/** Whether the cell starts in this column, and is more than a colon or a row of dots between its neighbours. */
export function fillsColumn(cell: TableCell | undefined, column: number): boolean {
  return cell?.column === column && !/^(?:[:：]?|\.{2,}|…+)$/.test(cell.text);
}
