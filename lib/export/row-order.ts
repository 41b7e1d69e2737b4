import { cellTexts, type Cell, type Row } from './table.ts';
import { detached, foldText } from '../support/strings.ts';
import type { RowView } from './row-view.ts';

/** Long texts sort by their start, which keeps a sort's memory small. */
const SORT_KEY_LENGTH = 100;

const collator = new Intl.Collator('en', { numeric: true });

export function cellOf({ cells }: Row, column: string): Cell | undefined {
  return Object.hasOwn(cells, column) ? cells[column] : undefined;
}

/** The typed value of a cell's first value, else that value's text. Undefined for a blank. */
export function scalarOf(cell: Cell | undefined): number | string | undefined {
  if (typeof cell === 'number') return cell;
  const first = Array.isArray(cell) ? cell[0] : cell;
  return (typeof first === 'object' ? first?.typed : undefined) ?? cellTexts(cell)[0];
}

/** The indices of the rows that pass the view's filters, in its order. */
export function orderRows(rows: Iterable<Row & { index: number }>, { sort, filters = [], search }: RowView): number[] {
  const tests = filters.map(testOf);
  if (search) {
    const wanted = foldText(search);
    tests.push(({ cells }) =>
      Object.values(cells).some((cell) => cellTexts(cell).some((text) => foldText(text).includes(wanted))),
    );
  }
  const kept: { index: number; key?: number | string }[] = [];
  for (const row of rows) {
    if (!tests.every((test) => test(row))) continue;
    const key = sort && scalarOf(cellOf(row, sort.column));
    kept.push({ index: row.index, key: typeof key === 'string' ? detached(key.slice(0, SORT_KEY_LENGTH)) : key });
  }
  if (sort) kept.sort((a, b) => compareKeys(a.key, b.key, sort.descending ? -1 : 1));
  return kept.map(({ index }) => index);
}

function testOf({ column, test, value = '' }: NonNullable<RowView['filters']>[number]): (row: Row) => boolean {
  const textsOf = (row: Row) => cellTexts(cellOf(row, column));
  const wanted = foldText(value);
  switch (test) {
    case 'blank':
      return (row) => !textsOf(row).length;
    case 'filled':
      return (row) => textsOf(row).length > 0;
    case 'equals':
      return (row) => textsOf(row).includes(value);
    case 'contains':
      return (row) => !wanted || textsOf(row).some((text) => foldText(text).includes(wanted));
  }
}

/** Numbers, then texts, then blanks, whichever the direction. */
function compareKeys(a: number | string | undefined, b: number | string | undefined, direction: number): number {
  if (typeof a === 'number' && typeof b === 'number') return direction * (a - b);
  if (typeof a === 'string' && typeof b === 'string') return direction * collator.compare(a, b);
  const rank = (key: unknown) => ['number', 'string', 'undefined'].indexOf(typeof key);
  return rank(a) - rank(b);
}
