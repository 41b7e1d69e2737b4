/** A table for the terminal, or for a plain text file. */
import { eastAsianWidth } from 'get-east-asian-width';
import { sumBy } from '../support/collections.ts';
import { isNumeric, textAt, type ExportTable } from './cells.ts';

export interface TextLayout {
  width: number;
  /** A longer cell ends in an ellipsis. */
  maxLines: number;
}

const GAP = '  ';
/** If wide columns would get less than this, each row is listed down the page instead. */
const LEAST_WIDTH = 12;
const MEASURED_ROWS = 1000;

/** Latin, Greek, Cyrillic and common punctuation: a column for each code unit. */
const NARROW = /^[ -~¡-¬®-˿Ͱ-҂Ҋ-ԯ‐-‧‰-›€]*$/;
/** Close enough to Intl.Segmenter for widths, and many times faster. */
const GRAPHEME = /\p{RI}{2}|[^](?:[\p{M}\p{Emoji_Modifier}]|\u200d\p{Extended_Pictographic})*/gu;

const widthOf = (text: string) => (NARROW.test(text) ? text.length : sumBy(text.match(GRAPHEME) ?? [], graphemeWidth));

function graphemeWidth(grapheme: string): number {
  if (/^[\p{M}\p{Cf}]+$/u.test(grapheme)) return 0;
  return /\p{Emoji_Presentation}|\ufe0f/u.test(grapheme) ? 2 : eastAsianWidth(grapheme.codePointAt(0) ?? 0);
}

/** Control and direction characters could drive the terminal or reorder the line. */
function paragraphsOf(text: string): string[] {
  return text
    .replace(/[^\S\n]{2,}|[^\S\n ]/g, ' ')
    .replace(/[^\P{Cc}\n]/gu, '\ufffd')
    .replace(/\p{Bidi_Control}/gu, '')
    .split(/\n+/);
}

export function* textTable(table: ExportTable, layout: TextLayout): Generator<string> {
  const { columns, rows } = table;
  const wanted = wantedWidths(table, layout.width);
  const widths = shareOut(wanted, layout.width - GAP.length * (columns.length - 1));
  if (widths.some((width, index) => width < Math.min(LEAST_WIDTH, wanted[index]))) return yield* records(table, layout);
  const toTheRight = columns.map(isNumeric);
  const block = (texts: string[]) => sideBySide(texts, widths, toTheRight, layout.maxLines);
  yield block(columns.map(({ label }) => label));
  yield `${widths.map((width) => '─'.repeat(width)).join(GAP)}\n`;
  for (const row of rows()) yield block(columns.map((column) => textAt(row, column)));
}

function* records({ columns, rows }: ExportTable, { width, maxLines }: TextLayout): Generator<string> {
  const longestLabel = columns.reduce((most, { label }) => Math.max(most, widestLine(label, width)), 2);
  const labelWidth = Math.min(longestLabel, Math.ceil(width / 3));
  const widths = [labelWidth, width - labelWidth - GAP.length];
  for (const row of rows()) {
    yield `${'─'.repeat(width)}\n`;
    for (const column of columns) yield sideBySide([column.label, textAt(row, column)], widths, [], maxLines);
  }
}

function widestLine(text: string, limit: number): number {
  return Math.max(...paragraphsOf(text.slice(0, 2 * limit)).map(widthOf));
}

function wantedWidths({ columns, rows }: ExportTable, limit: number): number[] {
  // Two columns of the terminal hold any one character.
  const widths = columns.map(({ label }) => Math.max(2, widestLine(label, limit)));
  let measured = 0;
  for (const row of rows()) {
    columns.forEach((column, at) => (widths[at] = Math.max(widths[at], widestLine(textAt(row, column), limit))));
    if (++measured === MEASURED_ROWS) break;
  }
  return widths;
}

/** Narrow columns get what they want, and the rest share what remains equally. */
function shareOut(wanted: number[], room: number): number[] {
  let cap = Math.max(room, 0);
  while (cap > 0 && sumBy(wanted, (width) => Math.min(width, cap)) > room) cap--;
  return wanted.map((width) => Math.min(width, cap));
}

function sideBySide(texts: string[], widths: number[], toTheRight: boolean[], maxLines: number): string {
  const cells = texts.map((text, index) => wrap(text, widths[index], maxLines));
  const height = cells.reduce((most, lines) => Math.max(most, lines.length), 1);
  let block = '';
  for (let line = 0; line < height; line++) {
    const padded = cells.map(({ [line]: text = '' }, index) => {
      const padding = ' '.repeat(Math.max(0, widths[index] - widthOf(text)));
      return toTheRight[index] ? padding + text : text + padding;
    });
    block += `${padded.join(GAP).trimEnd()}\n`;
  }
  return block;
}

function wrap(text: string, width: number, maxLines: number): string[] {
  const lines: string[] = [];
  for (let rest of paragraphsOf(text)) {
    while ((rest = rest.trimStart())) {
      if (lines.length === maxLines) return lines.with(-1, `${fitting(lines[maxLines - 1], width - 1, '')}…`);
      const most = fitting(rest, width, rest[0]);
      const space = most.length < rest.length ? rest.lastIndexOf(' ', most.length) : -1;
      const line = space > most.length / 2 ? rest.slice(0, space) : most;
      lines.push(line);
      rest = rest.slice(line.length);
    }
  }
  return lines;
}

/** The longest start of the text that fits the width, or `least` if none does. */
function fitting(text: string, width: number, least: string): string {
  if (NARROW.test(text.slice(0, width + 1))) return text.slice(0, width) || least;
  let used = 0;
  let length = 0;
  for (const [segment] of text.matchAll(GRAPHEME)) {
    if ((used += graphemeWidth(segment)) > width) break;
    length += segment.length;
  }
  return text.slice(0, length) || least;
}
