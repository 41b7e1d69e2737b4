/** Labels as a table: a column for the page's name, one for each field, and a row a record. */
import { groupBy, getOrSet, maxBy } from '../../support/collections.ts';
import { InputError, messageOf } from '../../support/errors.ts';
import { UNKNOWN_MARK, type TypedLabel } from './label.ts';

type Grid = string[][];

/** Best first: a sheet with a "source page" column may have a field called "page", and one with "page" a field "url". */
const PAGE_HEADERS = ['source page', 'page', 'page name', 'file', 'file name', 'filename', 'path', 'url'];
const COMPLETE_HEADER = /^\(?complete\)?$/;
const DELIMITERS = [',', ';', '\t', '|'];
const HEADER_REACH = 20;
const TRUTH = /^(?:(true|yes|y|1|wahr|vrai)|false|no|n|0|falsch|faux)$/i;

const headerKey = (cell: string) =>
  cell
    .toLowerCase()
    .replace(/[\s_-]+/g, ' ')
    .trim();
const filledCount = (row: string[]) => row.filter((cell) => cell.trim()).length;

/** The first row that names a page column and another, below any title. */
function headerOf(grid: Grid): { row: number; pageColumn: number } | undefined {
  for (const [row, cells] of grid.slice(0, HEADER_REACH).entries()) {
    const keys = cells.map(headerKey);
    const name = PAGE_HEADERS.find((header) => keys.includes(header));
    if (name && filledCount(cells) > 1) return { row, pageColumn: keys.indexOf(name) };
  }
  return undefined;
}

export async function parseCsvLabels(text: string, name: string): Promise<TypedLabel[]> {
  const { parse } = await import('csv-parse/sync');
  const read = (delimiter: string, to?: number): Grid =>
    parse(text, { delimiter, to, relax_column_count: true, relax_quotes: true, ltrim: true });
  const widthUnder = (delimiter: string) => {
    try {
      const grid = read(delimiter, HEADER_REACH);
      return grid[headerOf(grid)?.row ?? -1]?.length ?? 0;
    } catch {
      return 0;
    }
  };
  let grid: Grid;
  try {
    grid = read(maxBy(DELIMITERS, widthUnder)!);
  } catch (error) {
    throw new InputError(`${name}: not valid CSV (${messageOf(error)})`);
  }
  return labelsOf(grid, name);
}

export async function parseXlsxLabels(bytes: Uint8Array, name: string): Promise<TypedLabel[]> {
  const { default: readWorkbook } = await import('read-excel-file/node');
  const sheets = await readWorkbook(Buffer.from(bytes)).catch((error: unknown) => {
    throw new InputError(`${name}: not a readable XLSX workbook (${messageOf(error)})`);
  });
  const textOf = (cell: unknown) => (cell instanceof Date ? cell.toISOString().slice(0, 10) : String(cell ?? ''));
  const grids = sheets.map(({ data }) => data.map((row) => row.map(textOf)));
  return labelsOf(grids.find(headerOf) ?? [], name);
}

function labelsOf(grid: Grid, name: string): TypedLabel[] {
  const header = headerOf(grid);
  if (!header) throw new InputError(`${name}: no header row with a "page" column and a column for each field`);
  const titles = grid[header.row].map(cellText);
  const rows = [...grid.entries()]
    .slice(header.row + 1)
    .map(([index, cells]) => ({ number: index + 1, cells: cells.map(cellText) }));
  // A field may be called "complete" too.
  const completeColumn = titles.findLastIndex(
    (title, column) =>
      COMPLETE_HEADER.test(headerKey(title)) && rows.every(({ cells }) => !cells[column] || TRUTH.test(cells[column])),
  );
  const fieldColumns = [...titles.keys()].filter(
    (column) => titles[column] && column !== header.pageColumn && column !== completeColumn,
  );
  const fields = [...groupBy(fieldColumns, (column) => titles[column])];
  const labels = new Map<string, TypedLabel>();
  let page = '';
  for (const { number, cells } of rows) {
    if (!filledCount(cells) || cells.every((cell, column) => cell === titles[column])) continue;
    if (cells.slice(titles.length).some(Boolean)) {
      throw new InputError(
        `${name}, row ${number}: more cells than the header has; put quotes around a value with the separator in it`,
      );
    }
    // A page's name may be written once, for the rows below it too.
    page = cells[header.pageColumn] || page;
    if (!page) throw new InputError(`${name}, row ${number}: no page is named`);
    const label = getOrSet(labels, page, (): TypedLabel => ({ page, records: [] }));
    if (cells[completeColumn] && !TRUTH.exec(cells[completeColumn])![1]) label.complete = false;
    const record = fields.map(
      ([field, columns]) => [field, columns.map((column) => cells[column]).filter(Boolean)] as const,
    );
    if (record.some(([, values]) => values.length)) addRecord(label, record);
  }
  return [...labels.values()];
}

function addRecord(label: TypedLabel, record: (readonly [field: string, values: string[]])[]): void {
  const unknown = record.filter(([, values]) => values.includes(UNKNOWN_MARK)).map(([field]) => field);
  if (unknown.length) label.unknown = [...new Set([...(label.unknown ?? []), ...unknown])];
  label.records.push(Object.fromEntries(record.filter(([field]) => !unknown.includes(field))));
}

/** Without the marks that keep a spreadsheet from reading text as a number or a formula. */
function cellText(cell: string): string {
  return cell
    .trim()
    .replace(/^="(.*)"$/s, '$1')
    .replace(/^'(?=[=+\-@＝＋－＠]|\d+$)/, '');
}
