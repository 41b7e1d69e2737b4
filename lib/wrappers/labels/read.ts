import { decode } from '../../page/decode.ts';
import { InputError } from '../../support/errors.ts';
import { readUserFile } from '../../support/files.ts';
import type { TypedLabel } from './label.ts';
import { parseJsonLabels } from './read-json.ts';
import { parseCsvLabels, parseXlsxLabels } from './read-sheet.ts';

const MOST_MEGABYTES = 50;
const SIGNATURES = { zip: '504b0304', oldExcel: 'd0cf11e0' };

/** Labels from the bytes of a JSON Lines, CSV or XLSX file, told apart by content. `name` is for messages. */
export async function parseLabels(bytes: Uint8Array, name: string): Promise<TypedLabel[]> {
  if (bytes.length > MOST_MEGABYTES * 1e6)
    throw new InputError(`${name}: a labels file may be at most ${MOST_MEGABYTES} MB`);
  const signature = Buffer.from(bytes.subarray(0, 4)).toString('hex');
  if (signature === SIGNATURES.zip) return parseXlsxLabels(bytes, name);
  if (signature === SIGNATURES.oldExcel) {
    throw new InputError(`${name}: an .xls or password-protected workbook; save it as plain XLSX or CSV`);
  }
  const { text } = decode(bytes, { markup: false });
  if (!text.trim()) throw new InputError(`${name}: the file is empty`);
  return /^\s*(?:\{|\[\s*[{\]])/.test(text) || /\.jsonl?$/i.test(name)
    ? parseJsonLabels(text, name)
    : parseCsvLabels(text, name);
}

export async function readLabels(file: string): Promise<TypedLabel[]> {
  return parseLabels(readUserFile(file), file);
}
