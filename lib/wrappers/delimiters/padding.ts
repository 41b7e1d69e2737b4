/**
 * A label made by clicking or typing spans its visible text only, so what lies just outside it varies: a space here,
 * a search word in bold there. Such padding can be taken into the value for learning, and cut off again when reading.
 */
import type { Span } from '../../page/span.ts';
import type { Layout } from './layout.ts';

const EMPHASIS = '(?:b|i|u|em|strong|mark|font|span)';
const OPENING = String.raw`\s|<${EMPHASIS}(?:\s[^<>]*)?>`;
const CLOSING = String.raw`\s|</${EMPHASIS}>`;

const run = (pattern: string) => new RegExp(`((?:${pattern})*)`, 'iy');
const runBehind = (pattern: string) => new RegExp(`(?<=((?:${pattern})*))`, 'iy');

function lengthAt(pattern: RegExp, text: string, position: number): number {
  pattern.lastIndex = position;
  return pattern.exec(text)![1].length;
}

const PADDINGS = [
  { before: runBehind(String.raw`\s`), after: run(String.raw`\s`) },
  { before: runBehind(OPENING), after: run(CLOSING) },
];
const [LEADING, TRAILING] = [run(OPENING), runBehind(CLOSING)];

export function trimmed(text: string, span: Span): Span {
  const value = text.slice(span.start, span.end);
  const start = span.start + lengthAt(LEADING, value, 0);
  return { start, end: Math.max(start, span.end - lengthAt(TRAILING, value, value.length)) };
}

/** The layout with each kind of padding taken into its values, where trimming gives the labels back. */
export function paddedLayouts(layout: Layout): Layout[] {
  const isTrimmed = layout.sheets.every(({ page, reads }) =>
    reads.every((read) => {
      const { start, end } = trimmed(page.text, read);
      return start === end || end - start === read.end - read.start;
    }),
  );
  if (!isTrimmed) return [];
  return PADDINGS.map(({ before, after }) => ({
    ...layout,
    sheets: layout.sheets.map((sheet) => ({
      ...sheet,
      reads: sheet.reads.map(({ level, start, end }) => ({
        level,
        start: start - lengthAt(before, sheet.page.text, start),
        end: end + lengthAt(after, sheet.page.text, end),
      })),
    })),
  }));
}
