import type { Readable } from 'node:stream';
import { ZipFile } from 'yazl';
import { truncate } from '../../support/strings.ts';
import type { ExportTable } from '../cells.ts';
import { textStream } from '../text-stream.ts';
import { xmlText } from './cell.ts';
import { layOut, sheetXml } from './sheet.ts';
import { SPREADSHEET_NAMESPACE, Styles } from './styles.ts';

/** Below its header. */
const ROWS_PER_SHEET = 1_048_575;
/** Excel allows 31 characters, which leaves room for a number. */
const SHEET_NAME_LENGTH = 25;

const DECLARATION = '<?xml version="1.0" encoding="UTF-8" standalone="yes"?>\n';
const PACKAGE = 'http://schemas.openxmlformats.org/package/2006';
const RELATIONSHIPS = 'http://schemas.openxmlformats.org/officeDocument/2006/relationships';
const CONTENT_TYPE = 'application/vnd.openxmlformats-officedocument.spreadsheetml';

/** A fixed date makes the same table give the same bytes. */
const ZIP_OPTIONS = { mtime: new Date(2000, 0, 1), forceDosTimestamp: true, compressionLevel: 3 };

/** The table as an XLSX file, made as it is read. Rows that one sheet cannot hold go on in the next. */
export function workbookStream(table: ExportTable, rowsPerSheet = ROWS_PER_SHEET): Readable {
  const { bands, rowCount } = layOut(table);
  const sheets = Array.from({ length: Math.ceil(rowCount / rowsPerSheet) || 1 }, (_, index) => ({
    name: sheetName(table.title, index),
    path: `worksheets/sheet${index + 1}.xml`,
    count: Math.min(rowsPerSheet, rowCount - index * rowsPerSheet),
  }));
  const zip = new ZipFile();
  const output = zip.outputStream as Readable;
  const rows = table.rows()[Symbol.iterator]();
  output.once('close', () => rows.return?.());
  const fail = (error: Error) => output.destroy(error);
  zip.on('error', fail);
  // Parts are made one after another, so the styles, coming last, know what the sheets used.
  const add = (path: string, xml: () => Iterable<string>) =>
    zip.addReadStreamLazy(path, ZIP_OPTIONS, (give) => give(null, textStream(declared(xml())).on('error', fail)));
  const styles = new Styles();
  for (const [path, xml] of Object.entries(framework(sheets))) add(path, () => [xml]);
  for (const { path, count } of sheets) add(`xl/${path}`, () => sheetXml(bands, rows, count, styles));
  add('xl/styles.xml', () => [styles.xml()]);
  zip.end();
  return output;
}

function* declared(xml: Iterable<string>): Generator<string> {
  yield DECLARATION;
  yield* xml;
}

function sheetName(title: string, index: number): string {
  const allowed = title.replace(/[\\/?*[\]:'\p{Cc}\s]+/gu, ' ').trim();
  // Excel keeps the name History for itself.
  const name = /^(history)?$/i.test(allowed) ? 'Table' : truncate(allowed, SHEET_NAME_LENGTH);
  return index ? `${name} ${index + 1}` : name;
}

/** The parts that list the other parts. */
function framework(sheets: { name: string; path: string }[]): Record<string, string> {
  const parts = [...sheets.map(({ path }) => ({ path, type: 'worksheet' })), { path: 'styles.xml', type: 'styles' }];
  const overrides = [{ path: 'workbook.xml', type: 'sheet.main' }, ...parts].map(
    ({ path, type }) => `<Override PartName="/xl/${path}" ContentType="${CONTENT_TYPE}.${type}+xml"/>`,
  );
  const tabs = sheets.map(
    ({ name }, index) => `<sheet name="${xmlText(name)}" sheetId="${index + 1}" r:id="rId${index + 1}"/>`,
  );
  return {
    '[Content_Types].xml':
      `<Types xmlns="${PACKAGE}/content-types">` +
      '<Default Extension="rels" ContentType="application/vnd.openxmlformats-package.relationships+xml"/>' +
      `<Default Extension="xml" ContentType="application/xml"/>${overrides.join('')}</Types>`,
    '_rels/.rels': relationships([{ path: 'xl/workbook.xml', type: 'officeDocument' }]),
    'xl/_rels/workbook.xml.rels': relationships(parts),
    'xl/workbook.xml':
      `<workbook xmlns="${SPREADSHEET_NAMESPACE}" xmlns:r="${RELATIONSHIPS}">` +
      `<bookViews><workbookView/></bookViews><sheets>${tabs.join('')}</sheets></workbook>`,
  };
}

function relationships(parts: { path: string; type: string }[]): string {
  const links = parts.map(
    ({ path, type }, index) => `<Relationship Id="rId${index + 1}" Type="${RELATIONSHIPS}/${type}" Target="${path}"/>`,
  );
  return `<Relationships xmlns="${PACKAGE}/relationships">${links.join('')}</Relationships>`;
}
