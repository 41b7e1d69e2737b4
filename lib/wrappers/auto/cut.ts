/** Taking values out of a longer text by delimiters. */
import type { Span } from '../../page/span.ts';
import { getOrSet } from '../../support/collections.ts';
import { escapeRegExp } from '../../support/strings.ts';
import type { Delimiter, Reading } from './rules.ts';

const NUMBER = /\d+(?:[.,]\d+)*/g;
const TOKEN = /\d+(?:[.,]\d+)*|[\p{Script=Latin}\p{Script=Greek}\p{Script=Cyrillic}\p{M}]+|[^]/gu;
const MOST_TOKENS = 6;
const MOST_NTH = 8;

const patterns = new WeakMap<Delimiter, RegExp>();

function occurrences(text: string, delimiter: Delimiter): Span[] {
  const pattern = getOrSet(
    patterns,
    delimiter,
    () => new RegExp(delimiter.text.split(NUMBER).map(escapeRegExp).join(NUMBER.source), 'g'),
  );
  return [...text.matchAll(pattern)].map(({ 0: found, index }) => ({ start: index, end: index + found.length }));
}

export function findDelimiter(text: string, delimiter: Delimiter): Span | undefined {
  const { nth = 1 } = delimiter;
  return occurrences(text, delimiter).at(nth > 0 ? nth - 1 : -1);
}

/** The ranges of the values in a text whose white space is collapsed. None is empty or has space at an end. */
export function cut(text: string, { after, before, split }: Reading): Span[] {
  const start = after ? findDelimiter(text, after)?.end : 0;
  if (start === undefined) return [];
  const rest = text.slice(start);
  const kept = before ? rest.slice(0, findDelimiter(rest, before)?.start) : rest;
  let at = start;
  return (split ? kept.split(split) : [kept]).flatMap((piece) => {
    const range = { start: at + piece.length - piece.trimStart().length, end: at + piece.trimEnd().length };
    at += piece.length + (split?.length ?? 0);
    return range.start < range.end ? [range] : [];
  });
}

/** The delimiters that could start and end the value `range` of `text`; undefined where it needs none. */
export function delimitersAround(text: string, range: Span): Record<'after' | 'before', (Delimiter | undefined)[]> {
  const [lead, rest] = [text.slice(0, range.start), text.slice(range.start)];
  const leading = lead.slice(-200).match(TOKEN) ?? [];
  const trailing = text.slice(range.end, range.end + 200).match(TOKEN) ?? [];
  const lengths = (tokens: string[]) => tokens.slice(0, MOST_TOKENS).map((_, index) => index + 1);
  const after = lengths(leading).flatMap((count) =>
    counted(text, leading.slice(-count).join(''), ({ end }) => end === range.start),
  );
  const before = lengths(trailing).flatMap((count) =>
    counted(rest, trailing.slice(0, count).join(''), ({ start }) => start === range.end - range.start),
  );
  return { after: lead ? after : [undefined], before: trailing.length ? before : [undefined] };
}

/** The ways to name the occurrence of a delimiter that passes the test. */
function counted(text: string, written: string, isMeant: (found: Span) => boolean): Delimiter[] {
  const delimiter = { text: written.replace(NUMBER, '0') };
  const found = occurrences(text, delimiter);
  const index = found.findIndex(isMeant);
  if (index < 0) return [];
  const fromStart = index ? { ...delimiter, nth: index + 1 } : delimiter;
  return [...(index < MOST_NTH ? [fromStart] : []), ...(index === found.length - 1 ? [{ ...delimiter, nth: -1 }] : [])];
}
