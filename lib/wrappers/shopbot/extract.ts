import type { Page } from '../../page/page.ts';
import type { Value } from '../../page/span.ts';
import type { FieldValues } from '../method.ts';
import { fitsFormat, linesOf, piecesOf, rowOf, type Line } from './lines.ts';
import { priceIn } from './price.ts';
import type { Column, Rules } from './rules.ts';

/** The lines between the head and the tail that fit the format. A page without the head is not one of the shop's results. */
export function extract({ head, tail, lineBreak, highlights, format, columns }: Rules, page: Page): FieldValues[] {
  const row = rowOf(page);
  const pieces = piecesOf(row, highlights);
  const first = head === undefined ? 0 : pieces.findIndex(({ text }) => text === head) + 1;
  if (head !== undefined && !first) return [];
  const last = pieces.findIndex(({ text }, index) => index >= first && text === tail);
  const lines = linesOf(row, pieces.slice(first, last < 0 ? undefined : last), lineBreak);
  return lines
    .filter((line) => fitsFormat(line, format))
    .map((line) => columns.flatMap((column) => withName(column.name, readColumn(column, line))))
    .filter((entries) => entries.length)
    .map((entries) => Object.fromEntries(entries));
}

function withName(name: string, value: Value | null): [string, Value[]][] {
  return value ? [[name, [value]]] : [];
}

export function readColumn(column: Column, line: Line): Value | null {
  const { row } = line;
  if ('price' in column) {
    const price = priceIn(line);
    return price ? row.valueOf(price) : null;
  }
  const piece = line.slots.get(column.slot);
  if (!piece) return null;
  const { prefix, suffix } = column;
  const from = piece.from + (row.matches(prefix, piece.from) ? prefix.length : 0);
  const to = piece.to - (row.matches(suffix, piece.to - suffix.length) ? suffix.length : 0);
  return row.valueOf({ from, to });
}
