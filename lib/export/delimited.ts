/** CSV and TSV. Pure, and safe to use in a browser. */
import { VALUE_SEPARATOR, valuesAt, type ExportTable, type Plain } from './cells.ts';
import type { Column, Row } from './table.ts';

export interface DelimitedOptions {
  /** By default a comma for CSV and a tab for TSV. */
  delimiter?: string;
  /** Begin with a byte order mark, without which Excel does not read UTF-8. True by default. */
  bom?: boolean;
  /** Put an apostrophe before text that a spreadsheet would run as a formula. True by default. */
  escapeFormulas?: boolean;
}

const FORMULA_START = /^\s*[=+\-@＝＋－＠]/;
/** These begin like a formula, but can only be read as themselves. */
const HARMLESS = /^-([\d.,]+(e[+-]?\d+)?%?)?$/i;
const NEEDS_QUOTES = /["\r\n\t]|^\s|\s$/;

function fieldOf(values: Plain[], { delimiter = ',', escapeFormulas = true }: DelimitedOptions): string {
  let text = values.join(VALUE_SEPARATOR);
  if (escapeFormulas && FORMULA_START.test(text) && !HARMLESS.test(text)) text = `'${text}`;
  // A spreadsheet may split CSV on commas or on semicolons, whichever we chose.
  const splits = text.includes(delimiter) || (delimiter !== '\t' && /[,;]/.test(text));
  return splits || NEEDS_QUOTES.test(text) ? `"${text.replaceAll('"', '""')}"` : text;
}

function lineOf(cells: Plain[][], options: DelimitedOptions): string {
  return cells.map((values) => fieldOf(values, options)).join(options.delimiter ?? ',');
}

const labelsOf = (columns: readonly Column[]) => columns.map(({ label }) => [label]);
const cellsOf = (columns: readonly Column[], row: Row) => columns.map((column) => valuesAt(row, column));

export function* delimitedText({ columns, rows }: ExportTable, options: DelimitedOptions): Generator<string> {
  if (options.bom ?? true) yield '\ufeff';
  yield `${lineOf(labelsOf(columns), options)}\r\n`;
  // Readers pass over an empty line, which would lose the blank rows of a one-column table.
  for (const row of rows()) yield `${lineOf(cellsOf(columns, row), options) || '""'}\r\n`;
}

/** These columns of these rows as text for the clipboard, which pastes into a spreadsheet cell for cell. */
export function clipboardText(columns: readonly Column[], rows: readonly Row[], { header = false } = {}): string {
  const lines = rows.map((row) => cellsOf(columns, row));
  return (header ? [labelsOf(columns), ...lines] : lines).map((line) => lineOf(line, { delimiter: '\t' })).join('\n');
}
