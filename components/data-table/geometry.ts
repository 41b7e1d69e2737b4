import type { Position } from './cursor.ts';

export const ROW_HEIGHT = 32;

const DIGIT_WIDTH = 7;
const GUTTER_PADDING = 20;

export function headerHeight(plain: boolean | undefined): number {
  return plain ? ROW_HEIGHT : 50;
}

/** Of the column of row numbers. */
export function gutterWidth(rows: number): number {
  return GUTTER_PADDING + DIGIT_WIDTH * Math.max(2, String(rows).length);
}

export function cellId(grid: string, { row, column }: Position): string {
  return `${grid}-${row}-${column}`;
}

/** Scrolls no further than it takes to clear the cell of the header, the gutter and the edges. */
export function scrollToCell(grid: HTMLElement, { row, column }: Position): void {
  const [gutter, ...headings] = grid.querySelectorAll<HTMLElement>('[role=columnheader]');
  const top = row * ROW_HEIGHT;
  grid.scrollTop = Math.max(Math.min(grid.scrollTop, top), top + ROW_HEIGHT + gutter.offsetHeight - grid.clientHeight);
  const { offsetLeft: left = 0, offsetWidth: width = 0 } = headings[column] ?? {};
  grid.scrollLeft = Math.min(Math.max(grid.scrollLeft, left + width - grid.clientWidth), left - gutter.offsetWidth);
}
