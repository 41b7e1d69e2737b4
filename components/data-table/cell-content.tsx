import { cellAt } from '@/lib/export/cells.ts';
import { cellTexts, type Column } from '@/lib/export/table.ts';
import { truncate } from '@/lib/support/strings.ts';
import { remarkOn } from './cell-values.ts';
import type { TableRow } from './table-options.ts';

/** More than any column has room for. */
export const MAX_SHOWN_LENGTH = 300;

const showNumber = (value: number) =>
  value.toLocaleString('en-US', { maximumSignificantDigits: Number.isInteger(value) ? 21 : 6 });

export function CellContent({ row, column }: { row: TableRow; column: Column }) {
  const cell = cellAt(row, column);
  const texts = typeof cell === 'number' && column.type === 'number' ? [showNumber(cell)] : cellTexts(cell);
  const remark = remarkOn(row, column);
  if (!texts.length)
    return remark ? (
      <span className="truncate text-xs text-muted italic">{remark}</span>
    ) : (
      <span aria-hidden className="w-2 border-t border-line-strong" />
    );
  return (
    <>
      <span className="truncate">{truncate(texts.join('; '), MAX_SHOWN_LENGTH)}</span>
      {texts.length > 1 && <span className="shrink-0 rounded bg-hover px-1 text-2xs text-muted">{texts.length}</span>}
      {remark && (
        <span
          role="img"
          aria-label={remark}
          title={remark}
          className="absolute top-0 right-0 border-4 border-series-2 border-b-transparent border-l-transparent"
        />
      )}
    </>
  );
}
