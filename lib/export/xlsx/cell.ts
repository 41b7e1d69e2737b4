/** Cells as SpreadsheetML (ECMA-376, part 1, section 18.3). */
import { textAt, VALUE_SEPARATOR, valuesAt } from '../cells.ts';
import { escapeHtml } from '../html.ts';
import type { Column, Row } from '../table.ts';
import { STYLE, type Styles } from './styles.ts';

const MAX_CELL_LENGTH = 32_767;
/** Excel shows a longer cell of the Text format as ####. */
const MAX_TEXT_FORMAT_LENGTH = 255;

const DAY_MS = 86_400_000;
const DAY_ZERO = Date.UTC(1899, 11, 30);
/** Excel's calendar has a 29 February 1900, and is wrong before this serial number. */
const FIRST_TRUE_DAY = 61;
const DATE = /^(\d{4}-\d\d-\d\d)(?:[T ](\d\d:\d\d(?::\d\d(?:\.\d+)?)?))?$/;

/** Characters that XML forbids become _xHHHH_, as does the underscore of text that already reads so. */
export function xmlText(text: string): string {
  return escapeHtml(text).replace(
    /[\0-\x08\x0b-\x1f\ufffe\uffff]|_(?=x[\da-fA-F]{4})/g,
    (character) => `_x${character.charCodeAt(0).toString(16).toUpperCase().padStart(4, '0')}_`,
  );
}

export function plainText(row: Row, column: Column): string {
  return valuesAt(row, column).join(VALUE_SEPARATOR);
}

/** Pieces that each fit a cell, with no character cut in two. */
export function piecesOf(text: string): string[] {
  const pieces = [];
  for (let start = 0, end; start < text.length; start = end) {
    end = start + MAX_CELL_LENGTH;
    if (/[\udc00-\udfff]/.test(text.charAt(end))) end--;
    pieces.push(text.slice(start, end));
  }
  return pieces;
}

/** An inline string is never a formula, and needs no table of all strings in memory. */
export function textCell(reference: string, text: string, style?: number): string {
  style ??= text.length > MAX_TEXT_FORMAT_LENGTH ? STYLE.general : STYLE.text;
  return `<c r="${reference}" s="${style}" t="inlineStr"><is><t xml:space="preserve">${xmlText(text)}</t></is></c>`;
}

/** The cell as a number, a date or a truth value, if it is one. */
export function typedCell(reference: string, row: Row, column: Column, styles: Styles): string | undefined {
  const values = valuesAt(row, column);
  if (values.length !== 1) return undefined;
  const [value] = values;
  const numeric = (number: number, style: number) => `<c r="${reference}" s="${style}"><v>${number}</v></c>`;
  if (typeof value === 'boolean') return `<c r="${reference}" t="b"><v>${Number(value)}</v></c>`;
  if (typeof value === 'number') {
    if (!Number.isFinite(value)) return undefined;
    return numeric(value, column.type === 'money' ? styles.money(textAt(row, column), value) : STYLE.general);
  }
  const [, day, time] = (column.type === 'date' && DATE.exec(value)) || [];
  const serial = day ? (Date.parse(`${day}T${time ?? '00:00'}Z`) - DAY_ZERO) / DAY_MS : NaN;
  return serial >= FIRST_TRUE_DAY ? numeric(serial, time ? STYLE.dateTime : STYLE.date) : undefined;
}

/** A, B, … Z, AA, … */
export function columnName(index: number): string {
  const LETTERS = 26;
  const last = String.fromCharCode('A'.charCodeAt(0) + (index % LETTERS));
  return index < LETTERS ? last : columnName(Math.floor(index / LETTERS) - 1) + last;
}
