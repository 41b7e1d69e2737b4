import { once } from 'node:events';
import type { Writable } from 'node:stream';
import type { ExportFormat } from './formats.ts';
import { cellTexts, type Row, type TableInfo } from './table.ts';

export interface ExportTable extends TableInfo {
  /** Starts afresh at each call. */
  rows: () => Iterable<Row>;
}

/** Streams a table to `out`, which is left open. */
export async function writeTable(_format: ExportFormat, table: ExportTable, out: Writable): Promise<void> {
  for (const { cells } of table.rows()) {
    const line = Object.fromEntries(table.columns.map(({ id, label }) => [label, cellTexts(cells[id]).join('; ')]));
    if (!out.write(`${JSON.stringify(line)}\n`)) await once(out, 'drain');
  }
}
