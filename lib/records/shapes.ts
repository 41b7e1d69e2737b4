/** What a value looks like, coarsely enough that the values of one field mostly agree. */
import type { Piece } from './pieces.ts';

export const SHAPES = ['image', 'url', 'money', 'number', 'figures', 'words', 'prose'] as const;

export type Shape = (typeof SHAPES)[number];

const PROSE_LENGTH = 90;
const LONGEST_FIGURES = 32;
const LONGEST_CAPTION = 30;
const LONGEST_LABEL = 40;

export function shapeOfText(text: string): Shape {
  if (/^\W?(?:https?:\/\/|www\.)\S/.test(text)) return 'url';
  if (text.length > LONGEST_FIGURES || !/\d/.test(text)) return text.length > PROSE_LENGTH ? 'prose' : 'words';
  if (/\p{Sc}|\d\s?(?:円|元|zł|kr|USD|EUR|GBP|CHF)/u.test(text)) return 'money';
  if (!/\p{L}/u.test(text)) return 'number';
  return text.replace(/\P{L}/gu, '').length > 3 * text.replace(/\D/g, '').length ? 'words' : 'figures';
}

export function shapeOf(piece: Piece): Shape {
  return piece.kind === 'image' ? 'image' : shapeOfText(piece.text);
}

/** The "Weight" of "Weight: 2 kg". */
export function leadingLabel(text: string): string | undefined {
  return /^[^\p{L}\p{N}]{0,2}(\p{L}[^:：]{0,39}?)\s?(?::(?!\/\/|\d\d\b)|：)\s*\S/u.exec(text)?.[1];
}

/** A label's words, without the colon and bullets around them. */
export function bareLabel(text: string): string {
  return text.replace(/^[^\p{L}\p{N}]+|[\s:：*–-]+$/gu, '');
}

/** Whether a piece announces the next one, by a colon or by its tag. */
export function looksLikeLabel(piece: Piece, next: Piece | undefined): boolean {
  if (piece.kind !== 'text' || piece.text.length > LONGEST_LABEL || !next || !/\p{L}/u.test(piece.text)) return false;
  if (/[:：]$/.test(piece.text) || /^[:：]/.test(next.text)) return true;
  const tagged = /\b(?:th|dt|label)(?: span| a)*$/;
  if (tagged.test(piece.path.tags)) return piece.gap > 0 && !tagged.test(next.path.tags) && next.column >= piece.column;
  return /label|\bkey\b/i.test(piece.path.step) && next.path !== piece.path;
}

/** Whether a text that every page has stands with the next piece as a label does, although nothing marks it as one. */
export function isCaption(piece: Piece, next: Piece | undefined): boolean {
  if (next?.kind !== 'text' || piece.link || piece.text.length > LONGEST_CAPTION || !/^\p{L}/u.test(piece.text))
    return false;
  return next.depth >= piece.depth && next.column >= piece.column && !/\bh[1-3]\b/.test(piece.path.tags);
}
