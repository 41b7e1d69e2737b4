/** What a cell exports as. Pure, and safe to use in a browser. */
import { cellTexts, type Cell, type Column, type Row, type TableInfo } from './table.ts';

export interface ExportTable extends TableInfo {
  /** Starts afresh at each call. */
  rows: () => Iterable<Row>;
}

export type Plain = string | number | boolean;

/** Between the values of a cell, in formats that have no lists. */
export const VALUE_SEPARATOR = '; ';

/** Column ids are users' text, so "constructor" must not find Object's. */
export function cellAt({ cells }: Row, { id }: Column): Cell {
  return Object.hasOwn(cells, id) ? (cells[id] ?? null) : null;
}

export function isNumeric({ type }: Column): boolean {
  return type === 'number' || type === 'money';
}

/** A cell's values, typed where its column is; none for a blank. */
export function valuesAt(row: Row, column: Column): Plain[] {
  const cell = cellAt(row, column);
  if (cell === null || cell === '') return [];
  if (typeof cell !== 'object') return [cell];
  const isTyped = isNumeric(column) || column.type === 'date';
  return [cell]
    .flat()
    .map(({ text, typed }) => (isTyped ? (typed ?? text) : text))
    .filter((value) => value !== '');
}

/** A cell as its page words it, for formats that people read. */
export function textAt(row: Row, column: Column): string {
  return cellTexts(cellAt(row, column)).join(VALUE_SEPARATOR);
}
