/** Learns a shop's head, tail and line format from its result pages alone. */
import { countAll, groupBy, maxBy, mostCommon, sumBy, unique } from '../../support/collections.ts';
import { sample } from '../../support/random.ts';
import { spend, withinBudget } from '../learning/covering.ts';
import type { TokenRow } from '../learning/token-row.ts';
import type { Budget, Learned, Training } from '../method.ts';
import { guessedColumns, labelledColumns } from './columns.ts';
import { fitsFormat, isLink, linesOf, piecesOf, rowOf, tagOfSlot, type Line, type Piece } from './lines.ts';
import type { Rules } from './rules.ts';

interface Sheet {
  row: TokenRow;
  pieces: Piece[];
}

interface Hypothesis {
  lineBreak: string;
  format: string[];
  /** The lines that fit the format and say something of their own. */
  lines: Line[];
  /** How much of the text that differs between pages the format accounts for. */
  score: number;
}

const MOST_PAGES = 20;
const VERTICAL = /^(?:<(?:br|p|li|tr|td|dt|dd|dl|ul|ol|hr|h\d|div|table|article|section|blockquote|figure)>|Newline)$/;
const EMPHASIS = ['<b>', '<strong>', '<em>', '<mark>', '<i>'];
const MOST_BREAKS = 40;
const FORMATS_FOR_A_BREAK = 3;
/** Text on this share of the pages is the shop's own, and no product's. */
const SHARED = 0.8;
const LONGEST_WEIGHED_TEXT = 60;
/** Of formats that do this nearly as well as the best, the one with most lines is a product's, the others a list's. */
const NEARLY = 0.88;

export function learn({ fields, examples, unlabelled }: Training, budget: Budget): Promise<Learned<Rules>> {
  return withinBudget<Rules>(() => {
    const pages = [
      ...examples.map(({ page }) => page),
      ...sample(unlabelled, Math.max(MOST_PAGES / 2, MOST_PAGES - examples.length)),
    ];
    const rows = pages.filter(({ kind }) => kind !== 'text').map(rowOf);
    if (!rows.length) return { kind: 'not-applicable', reason: 'It reads result pages in markup, not plain text.' };
    const highlights = highlightsOf(rows);
    const sheets = rows.map((row) => ({ row, pieces: piecesOf(row, highlights) }));
    const shared = sharedTexts(sheets);
    if (rows.length > 2 && !shared.size) {
      return {
        kind: 'not-applicable',
        reason: 'These pages share no text, so they are not one shop’s. Give it one shop at a time.',
      };
    }
    const best = bestHypothesis(sheets, shared, budget);
    if (!best) return { kind: 'not-applicable', reason: 'No format of line repeats on these pages.' };
    const { lineBreak, format, lines } = best;
    const columns = fields.length ? labelledColumns(lines, fields, examples) : guessedColumns(lines);
    if (!columns.length) {
      const reason = fields.length
        ? 'The labelled values are not in the lines that it takes for products.'
        : 'The lines that repeat all say the same.';
      return { kind: 'not-applicable', reason };
    }
    const rules = { ...headAndTail(sheets, shared, lines), lineBreak, highlights, format, columns };
    return { kind: 'learned', rules, fields: fields.length ? fields : columns.map(({ name }) => name) };
  });
}

/** A tag marks the query if it mostly holds one word on a page, and another on the next. */
function highlightsOf(rows: TokenRow[]): string[] {
  const sheets = rows.map((row) => piecesOf(row, []));
  return EMPHASIS.filter((tag) => {
    const queries = sheets.flatMap((pieces) => {
      const texts = pieces.flatMap(({ markup, text }) => (markup === tag && text ? text.toLowerCase() : []));
      const query = mostCommon(texts);
      const count = texts.filter((text) => text === query).length;
      return count > 2 && count > texts.length / 2 ? [query] : [];
    });
    return unique(queries).length > Math.max(1, rows.length / 3);
  });
}

function sharedTexts(sheets: Sheet[]): Set<string> {
  const counts = countAll(sheets.flatMap(({ pieces }) => unique(pieces.map(({ text }) => text))));
  return new Set(
    [...counts].filter(([text, count]) => text && count > 1 && count >= SHARED * sheets.length).map(([text]) => text),
  );
}

function bestHypothesis(sheets: Sheet[], shared: Set<string>, budget: Budget): Hypothesis | undefined {
  const tags = sheets.flatMap(({ pieces }) =>
    pieces.flatMap(({ markup, tag }) => (VERTICAL.test(markup) ? unique([tag, markup]) : [])),
  );
  const breaks = [...countAll(tags)].sort((a, b) => b[1] - a[1]).slice(0, MOST_BREAKS);
  const weightOf = ({ slots }: Line, format: Iterable<string>) =>
    sumBy(format, (slot) => {
      const text = slots.get(slot)?.text;
      if (!text || shared.has(text)) return 0;
      return isLink(slot) ? 1 : Math.sqrt(Math.min(text.length, LONGEST_WEIGHED_TEXT));
    });
  const hypotheses = breaks.flatMap(([lineBreak], done) => {
    spend(budget, 'Trying line formats', done, breaks.length);
    const all = sheets.flatMap(({ row, pieces }) => linesOf(row, pieces, lineBreak));
    const formats = [...groupBy(all, ({ slots }) => [...slots.keys()].join('\n')).values()]
      // A cell is a line only in a grid of products; with one slot it is a column of a table.
      .filter((alike) => alike.length > 1 && (alike[0].slots.size > 1 || !/^<td\b/.test(lineBreak)))
      .map((alike) => ({
        format: [...alike[0].slots.keys()],
        weight: sumBy(alike, (line) => weightOf(line, line.slots.keys())),
      }))
      .sort((a, b) => b.weight - a.weight);
    return formats.slice(0, FORMATS_FOR_A_BREAK).map(({ format: seen }) => {
      const similar = all.filter((line) => fitsFormat(line, seen));
      const format = seen.filter((slot) => 2 * similar.filter(({ slots }) => slots.has(slot)).length >= similar.length);
      const lines = all.filter((line) => fitsFormat(line, format) && weightOf(line, format) > 0);
      return { lineBreak, format, lines, score: sumBy(lines, (line) => weightOf(line, format)) };
    });
  });
  const plausible = hypotheses.filter((hypothesis) => !isWholeList(hypothesis));
  const top = maxBy(plausible, ({ score }) => score);
  if (!top?.score) return undefined;
  const finer = plausible.filter(
    ({ score, lines }) => score >= NEARLY * top.score && lines.length >= 1.5 * top.lines.length,
  );
  return maxBy(finer, ({ score }) => score) ?? top;
}

/** One line a page that repeats its tags over and over holds many products, not one. */
function isWholeList({ format, lines }: Hypothesis): boolean {
  const pages = unique(lines.map(({ row }) => row)).length;
  return lines.length < 2 * pages && format.length > 2 * unique(format.map(tagOfSlot)).length;
}

/** The shared texts nearest the products that stand, once, above them on every page, and below them. */
function headAndTail(sheets: Sheet[], shared: Set<string>, lines: Line[]): Pick<Rules, 'head' | 'tail'> {
  const linesByRow = groupBy(lines, ({ row }) => row);
  const sides = sheets.flatMap(({ row, pieces }) => {
    const own = linesByRow.get(row);
    if (!own) return [];
    const counts = countAll(pieces.map(({ text }) => text));
    // Figures, as in "Page 1", may be the same on these pages only.
    const marks = pieces.filter(
      ({ text, tag }) => shared.has(text) && counts.get(text) === 1 && !isLink(tag) && !/\d/.test(text),
    );
    const lastText = [...own[own.length - 1].slots.values()].findLast(({ text }) => !shared.has(text))?.to ?? 0;
    const texts = (some: Piece[]) => new Set(some.map(({ text }) => text));
    return [
      {
        above: texts(marks.filter(({ to }) => to < own[0].from).reverse()),
        below: texts(marks.filter(({ from }) => from >= lastText)),
      },
    ];
  });
  const nearest = (side: 'above' | 'below') =>
    [...sides[0][side]].find((text) => sides.every((other) => other[side].has(text)));
  return { head: nearest('above'), tail: nearest('below') };
}
