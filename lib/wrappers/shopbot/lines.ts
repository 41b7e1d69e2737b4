/** A result page as logical lines of tags and text. */
import type { Page } from '../../page/page.ts';
import { collapseSpace } from '../../page/visible-text.ts';
import { increment } from '../../support/collections.ts';
import { END_ATTRIBUTE, TokenRow, type Range, type RowToken } from '../learning/token-row.ts';

const LINK = 'href=';
/** Elements that hold a product's name, with the rest of the product after them. */
const LEADS_IN = /^<(?:dt|h\d)>$/;

/** A tag, with the text that follows it. */
export interface Piece extends Range {
  markup: string;
  /** With its first class, if it has one. */
  tag: string;
  /** As the source has it; empty if another tag follows at once. */
  text: string;
}

export interface Line extends Range {
  row: TokenRow;
  /** The pieces that have text, by slot. */
  slots: Map<string, Piece>;
}

export const rowOf = (page: Page): TokenRow => new TokenRow(page, ['a href']);

export const isLink = (slot: string): boolean => slot.startsWith(LINK);

export const tagOfSlot = (slot: string): string => slot.slice(0, slot.lastIndexOf(' '));

function tagOf({ classes, markup = '' }: RowToken): string {
  return classes.findLast((name) => name.includes(' class=')) ?? markup;
}

export function piecesOf(row: TokenRow, highlights: readonly string[]): Piece[] {
  const ignored = new Set(highlights.flatMap((tag) => [tag, tag.replace('<', '</')]));
  const pieces: Piece[] = [{ markup: '', tag: '', text: '', from: 0, to: 0 }];
  row.tokens.forEach((token, at) => {
    const { markup } = token;
    if (!markup) pieces[pieces.length - 1].to = at + 1;
    else if (markup === END_ATTRIBUTE) pieces.push({ markup, tag: '<a>', text: '', from: at + 1, to: at + 1 });
    else if (!ignored.has(markup)) pieces.push({ markup, tag: tagOf(token), text: '', from: at + 1, to: at + 1 });
  });
  for (const piece of pieces) {
    const { start, end } = row.spanOf(piece);
    if (piece.from < piece.to) piece.text = collapseSpace(row.page.text.slice(start, end));
  }
  return pieces;
}

/** A line runs from its break to the next, or to the end of the break's element. */
export function linesOf(row: TokenRow, pieces: readonly Piece[], lineBreak: string): Line[] {
  const lines: Line[] = [];
  let open: { line: Line; opener: string; closer: string; depth: number; counts: Map<string, number> } | undefined;
  for (const piece of pieces) {
    const { tag, markup } = piece;
    if (tag === lineBreak || markup === lineBreak) {
      const line = { row, from: piece.from, to: piece.to, slots: new Map() };
      open = {
        line,
        opener: markup,
        closer: LEADS_IN.test(markup) ? '' : markup.replace('<', '</'),
        depth: 0,
        counts: new Map(),
      };
      lines.push(line);
    }
    if (!open) continue;
    if (markup === open.opener) open.depth++;
    else if (markup === open.closer && !--open.depth) {
      open = undefined;
      continue;
    }
    open.line.to = piece.to;
    // A link's text follows its address, so the tag itself is not counted again.
    if (markup === '<a>' && row.tokens[piece.from]?.markup === LINK) continue;
    increment(open.counts, tag);
    if (piece.text) open.line.slots.set(`${tag} ${open.counts.get(tag)}`, piece);
  }
  return lines.filter(({ slots }) => slots.size);
}

const LEAST_SHARE_OF_SLOTS = 0.6;

export function fitsFormat({ slots }: Line, format: readonly string[]): boolean {
  return format.filter((slot) => slots.has(slot)).length >= LEAST_SHARE_OF_SLOTS * format.length;
}
