import { quantile } from 'd3';
import { textAt } from '@/lib/export/cells.ts';
import type { Column, Row } from '@/lib/export/table.ts';
import { sumBy } from '@/lib/support/collections.ts';
import { own } from './cell-values.ts';

const CHARACTER_WIDTH = 7.2;
const CELL_PADDING = 26;
const HEADER_PADDING = 48;
const MIN_WIDTH = 88;
const MAX_WIDTH = 360;
/** Wide columns give way down to this, if that spares the table a scroll bar. */
const SQUEEZED_WIDTH = 150;
const WIDE_CHARACTER = /[\u2e80-\ud7af\uff01-\uff60]/g;

function widthOf(text: string): number {
  const start = text.slice(0, MAX_WIDTH);
  return (start.length + (start.match(WIDE_CHARACTER)?.length ?? 0)) * CHARACTER_WIDTH;
}

/** Widths that suit the sample and together fill the room. */
export function fitWidths(
  columns: Column[],
  sample: readonly Row[],
  room: number,
  fixed?: Record<string, number>,
): number[] {
  const natural = columns.map((column) => {
    const content = (quantile(sample, 0.9, (row) => widthOf(textAt(row, column))) ?? 0) + CELL_PADDING;
    return (
      own(fixed, column.id) ?? Math.min(MAX_WIDTH, Math.max(MIN_WIDTH, content, widthOf(column.label) + HEADER_PADDING))
    );
  });
  const spare = room - sumBy(natural, Number);
  const give = natural.map((width, index) =>
    own(fixed, columns[index].id) ? 0 : spare > 0 ? width : Math.max(0, width - SQUEEZED_WIDTH),
  );
  const totalGive = sumBy(give, Number);
  if (!totalGive || -spare > totalGive) return natural.map(Math.floor);
  return natural.map((width, index) => Math.floor(width + (spare * give[index]) / totalGive));
}
