/** The one shape of tabular results: steps make it, and the data table, the exports and the terminal show it. */
import type { Value } from '../page/span.ts';

export interface CellValue extends Value {
  /** The id of the page that holds it, where that is not the row's page. */
  page?: string;
  /** What a typed column made of `text`: a number, or a date as YYYY-MM-DD with an optional time. */
  typed?: number | string;
  /** Shown on the cell: "Overridden", "Two pages disagree", "Not a date". */
  note?: string;
}

/** Null and a missing key are both blanks. */
export type Cell = string | number | boolean | null | CellValue | CellValue[];

export interface Row {
  /** The id of the page that it came from. */
  page?: string;
  /** By column id. */
  cells: Record<string, Cell>;
  /** Why cells are blank, by column id. */
  blanks?: Record<string, string>;
}

export interface Column {
  id: string;
  label: string;
  /** Text unless stated. Only `number`, `money` and `date` columns export their cells' `typed` values. */
  type?: 'text' | 'number' | 'money' | 'date' | 'url';
  /** Left out of exports, and of the table until asked for. */
  hidden?: boolean;
}

export interface TableInfo {
  title: string;
  columns: Column[];
  /** Set where each row is a document: the ids of its two main columns, and whether the body is Markdown already. */
  document?: { title: string; body: string; markdown: boolean };
}

/** A cell's values as text; none for a blank. */
export function cellTexts(cell: Cell | undefined): string[] {
  if (cell == null) return [];
  if (typeof cell !== 'object') return cell === '' ? [] : [String(cell)];
  return (Array.isArray(cell) ? cell : [cell]).map(({ text }) => text).filter(Boolean);
}

/** Text columns whose ids are their labels in lower case. */
export function columnsLabelled(...labels: string[]): Column[] {
  return labels.map((label) => ({ id: label.toLowerCase(), label }));
}
