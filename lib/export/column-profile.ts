import { cellTexts, type Row } from './table.ts';
import { increment } from '../support/collections.ts';
import { detached } from '../support/strings.ts';
import { cellOf, scalarOf } from './row-order.ts';
import type { ColumnProfile } from './row-view.ts';

const MOST_DISTINCT = 10_000;
const TOP_VALUES = 8;
const BINS = 16;
/** Longer values are told apart by their length and their ends, and never listed among the commonest. */
const LONGEST_LISTED = 300;
const ABRIDGED = '\0';

const abridged = (text: string) => detached(`${ABRIDGED}${text.length} ${text.slice(0, 100)}${text.slice(-100)}`);

export function profileColumns(rows: Iterable<Row>, columns: string[]): Record<string, ColumnProfile> {
  const tallies = columns.map((column) => ({
    column,
    filled: 0,
    counts: new Map<string, number>(),
    numbers: [] as number[],
  }));
  for (const row of rows) {
    for (const tally of tallies) {
      const cell = cellOf(row, tally.column);
      const texts = cellTexts(cell);
      if (!texts.length) continue;
      tally.filled++;
      for (const text of new Set(texts)) {
        const key = text.length > LONGEST_LISTED ? abridged(text) : text;
        if (tally.counts.size < MOST_DISTINCT || tally.counts.has(key)) increment(tally.counts, key);
      }
      const scalar = scalarOf(cell);
      if (typeof scalar === 'number') tally.numbers.push(scalar);
    }
  }
  return Object.fromEntries(
    tallies.map(({ column, filled, counts, numbers }) => {
      const listed = [...counts].filter(([value]) => !value.startsWith(ABRIDGED)).sort((a, b) => b[1] - a[1]);
      const top = listed.slice(0, TOP_VALUES).map(([value, count]) => ({ value, count }));
      return [
        column,
        {
          filled,
          distinct: counts.size,
          top,
          histogram: numbers.length > filled / 2 ? histogramOf(numbers) : undefined,
        },
      ];
    }),
  );
}

function histogramOf(numbers: number[]): ColumnProfile['histogram'] {
  const min = numbers.reduce((a, b) => Math.min(a, b));
  const max = numbers.reduce((a, b) => Math.max(a, b));
  const bins = new Array<number>(BINS).fill(0);
  for (const number of numbers) bins[Math.min(BINS - 1, Math.floor((BINS * (number - min)) / (max - min || 1)))]++;
  return { min, max, bins };
}
