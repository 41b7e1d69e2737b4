import type { Readable, Writable } from 'node:stream';
import { pipeline } from 'node:stream/promises';
import type { ExportTable } from './cells.ts';
import { delimitedText, type DelimitedOptions } from './delimited.ts';
import type { ExportFormat } from './formats.ts';
import { htmlPage, htmlTable } from './html.ts';
import { jsonLinesText } from './json-lines.ts';
import { markdownText } from './markdown.ts';
import { textStream } from './text-stream.ts';
import type { TextLayout } from './text-table.ts';

export type { ExportTable };

const FILE_LAYOUT = { width: 160, maxLines: Infinity };
const TERMINAL = { leastWidth: 20, maxLines: 3 };

/** Streams a table to `out`, which is left open. The options are for CSV and TSV. */
export async function writeTable(
  format: ExportFormat,
  table: ExportTable,
  out: Writable,
  options: DelimitedOptions = {},
): Promise<void> {
  const shown = { ...table, columns: table.columns.filter(({ hidden }) => !hidden), rows: () => table.rows() };
  await pipeline(await streamOf(format, shown, out, options), out, { end: false });
}

async function streamOf(
  format: ExportFormat,
  table: ExportTable,
  out: Writable,
  options: DelimitedOptions,
): Promise<Readable> {
  switch (format) {
    case 'csv':
      return textStream(delimitedText(table, options));
    case 'tsv':
      return textStream(delimitedText(table, { delimiter: '\t', ...options }));
    case 'jsonl':
      return textStream(jsonLinesText(table));
    case 'markdown':
      return textStream(markdownText(table));
    case 'html':
      return textStream(htmlPage(table.title, htmlTable(table)));
    case 'table':
      return textStream((await import('./text-table.ts')).textTable(table, layoutFor(out)));
    case 'xlsx':
      return (await import('./xlsx/workbook.ts')).workbookStream(table);
  }
}

/** Only a terminal gets shortened cells: a file holds all the text. */
function layoutFor({ isTTY, columns }: Writable & { isTTY?: boolean; columns?: number }): TextLayout {
  if (!isTTY) return FILE_LAYOUT;
  return { width: Math.max(columns || FILE_LAYOUT.width, TERMINAL.leastWidth), maxLines: TERMINAL.maxLines };
}
