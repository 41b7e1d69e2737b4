import { InputError } from '../../support/errors.ts';
import { counted } from '../../support/strings.ts';
import type { ExportTable } from '../cells.ts';
import type { Column, Row } from '../table.ts';
import { columnName, piecesOf, plainText, textCell, typedCell } from './cell.ts';
import { SPREADSHEET_NAMESPACE, STYLE, type Styles } from './styles.ts';

const MAX_COLUMNS = 16_384;
/** In characters. The margin leaves room for a header's filter button. */
const WIDTH = { least: 8, most: 60, margin: 4 };

/** A column of the table, spread over as many of the sheet's as its longest text needs. */
interface Band {
  column: Column;
  names: string[];
  width: number;
}

export interface Layout {
  bands: Band[];
  rowCount: number;
}

/** A first pass over the rows, since a sheet states its columns before its cells. */
export function layOut({ columns, rows }: ExportTable): Layout {
  const needs = columns.map(({ label }) => ({ pieces: 1, length: label.length }));
  let rowCount = 0;
  for (const row of rows()) {
    rowCount++;
    for (const [index, need] of needs.entries()) {
      const text = plainText(row, columns[index]);
      need.length = Math.max(need.length, text.length);
      need.pieces = Math.max(need.pieces, piecesOf(text).length);
    }
  }
  let used = 0;
  const bands = needs.map(({ pieces, length }, index) => ({
    column: columns[index],
    names: Array.from({ length: pieces }, () => columnName(used++)),
    width: Math.min(Math.max(length, WIDTH.least), WIDTH.most) + WIDTH.margin,
  }));
  if (used <= MAX_COLUMNS) return { bands, rowCount };
  throw new InputError(`the table needs ${counted(used, 'column')}, and an Excel sheet holds 16,384; export it as CSV`);
}

/** A sheet of the next `count` rows, under a frozen header with filters. */
export function* sheetXml(bands: Band[], rows: Iterator<Row>, count: number, styles: Styles): Generator<string> {
  const widths = bands
    .flatMap(({ names, width }) => names.map(() => width))
    .map((width, index) => `<col min="${index + 1}" max="${index + 1}" width="${width}" customWidth="1"/>`);
  yield `<worksheet xmlns="${SPREADSHEET_NAMESPACE}"><sheetViews><sheetView workbookViewId="0">`;
  yield '<pane ySplit="1" topLeftCell="A2" activePane="bottomLeft" state="frozen"/></sheetView></sheetViews>';
  if (widths.length) yield `<cols>${widths.join('')}</cols>`;
  yield `<sheetData><row r="1">${bands.map(headerCells).join('')}</row>`;
  for (let number = 2; number <= count + 1; number++) {
    const next = rows.next();
    if (next.done) throw new Error('the table changed while it was being exported');
    yield `<row r="${number}">${bands.map((band) => cellsOf(band, next.value, number, styles)).join('')}</row>`;
  }
  yield '</sheetData>';
  if (widths.length) yield `<autoFilter ref="A1:${columnName(widths.length - 1)}${count + 1}"/>`;
  yield '</worksheet>';
}

function headerCells({ column, names }: Band): string {
  const labelOf = (piece: number) => (piece ? `${column.label} (part ${piece + 1})` : column.label);
  return names.map((name, piece) => textCell(`${name}1`, piecesOf(labelOf(piece))[0] ?? '', STYLE.header)).join('');
}

function cellsOf({ column, names }: Band, row: Row, number: number, styles: Styles): string {
  return (
    typedCell(names[0] + number, row, column, styles) ??
    piecesOf(plainText(row, column))
      .map((text, piece) => textCell(names[piece] + number, text))
      .join('')
  );
}
