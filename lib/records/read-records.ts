import type { Page } from '../page/page.ts';
import type { Value } from '../page/span.ts';
import type { FieldValues } from '../wrappers/method.ts';
import { candidateRuns, keptRecords, listReader } from './list-records.ts';
import { PageIndex } from './page-record.ts';
import { piecesOf } from './pieces.ts';
import { readValue, type Found } from './read-values.ts';
import type { Layout, Source } from './rules.ts';

/** A record's values, by the index of their column. */
export type Cells = Value[][];

function readerOf({ list }: Layout, page: Page): (source: Source) => Found[][] {
  const pieces = piecesOf(page);
  if (list) return listReader(list, pieces, keptRecords(list, pieces, candidateRuns(list, pieces)));
  const index = new PageIndex(page);
  return (source) => [index.find(source)];
}

/** The records that a layout's rules find on a page. None is wholly blank. */
export function readRecords(layout: Layout, page: Page): Cells[] {
  const read = readerOf(layout, page);
  const columns = layout.columns.map((column) =>
    read(column.source).map((cell) => cell.flatMap((found) => readValue(found, column, page) ?? [])),
  );
  return (columns[0] ?? [])
    .map((_, row) => columns.map((column) => column[row]))
    .filter((cells) => cells.some(({ length }) => length));
}

/** Records by column name. */
export function fieldValues(columns: readonly { name: string }[], records: Cells[]): FieldValues[] {
  return records.map((cells) => Object.fromEntries(columns.map(({ name }, index) => [name, cells[index]])));
}
