/** A page as the rule learners see it: a row of words, numbers, marks and tags. */
import { decodeHTML } from 'entities/decode';
import type { Page } from '../../page/page.ts';
import type { Span } from '../../page/span.ts';
import { classOfText, type TokenClass } from './token-classes.ts';

/** The white space before a token. In markup it is only ever `none` or `space`. */
export type Gap = 'none' | 'space' | 'wide' | 'line' | 'paragraph';

export interface Token extends Span {
  /** With entities decoded. A tag is in lower case and has no attributes: `<td>`, `</td>`. */
  text: string;
  /** The narrowest class. */
  type: TokenClass;
  gap: Gap;
}

const KANJI = String.raw`\p{sc=Han}`;
const HIRAGANA = String.raw`\p{sc=Hiragana}`;
const KATAKANA = String.raw`\p{sc=Katakana}ーｰﾞﾟ`;
const LETTER = String.raw`[^\P{L}${KANJI}${HIRAGANA}${KATAKANA}]\p{M}*`;
const LETTER_ENTITY = '&[A-Za-z]{1,2}(?:acute|grave|uml|circ|tilde|cedil|ring|slash|lig|caron);';
const OTHER = String.raw`\p{Nd}+|[${KANJI}]+|[${HIRAGANA}]+|[${KATAKANA}]+|\S`;
const UNSEEN = String.raw`<!--[^]*?(?:-->|$)|<!\[CDATA\[|\]\]>|<[!?][^>]*>?|<(?<raw>script|style)\b[^]*?(?:</\k<raw>\s*>|$)`;
const TAG = String.raw`<(?<tag>/?[a-z][^\s/<>]*)(?:=\s*"[^"]*"|=\s*'[^']*'|[^<>"']|(?<!=\s*)["'])*>`;

const IN_TEXT = new RegExp(`(?:${LETTER})+|${OTHER}`, 'gu');
const IN_MARKUP = new RegExp(`(?<unseen>${UNSEEN})|${TAG}|(?:${LETTER}|${LETTER_ENTITY})+|&#?\\w+;|${OTHER}`, 'giu');

function gapOf(space: string): Gap {
  if (space.length < 2 && space !== '\n' && space !== '\t') return space ? 'space' : 'none';
  const firstBreak = space.indexOf('\n');
  if (firstBreak < 0) return 'wide';
  return firstBreak === space.lastIndexOf('\n') ? 'line' : 'paragraph';
}

function textTokens(source: string): Token[] {
  const tokens: Token[] = [];
  let end = 0;
  for (const { 0: text, index: start } of source.matchAll(IN_TEXT)) {
    const gap = tokens.length ? gapOf(source.slice(end, start)) : 'paragraph';
    end = start + text.length;
    tokens.push({ text, start, end, type: classOfText(text), gap });
  }
  return tokens;
}

function markupTokens(source: string): Token[] {
  const tokens: Token[] = [];
  for (const { 0: written, index: start, groups } of source.matchAll(IN_MARKUP)) {
    if (groups?.unseen) continue;
    const tag = groups?.tag?.toLowerCase();
    const text = tag ? `<${tag}>` : written.includes('&') ? decodeHTML(written) : written;
    if (!text.trim()) continue;
    const type = tag ? (tag.startsWith('/') ? 'EndTag' : 'StartTag') : classOfText(text);
    tokens.push({
      text,
      start,
      end: start + written.length,
      type,
      gap: tokens.at(-1)?.end === start ? 'none' : 'space',
    });
  }
  return tokens;
}

/** Leaves out white space, comments, scripts and styles. Japanese is cut where its script changes. */
export function tokensOf(page: Pick<Page, 'kind' | 'text'>): Token[] {
  return page.kind === 'text' ? textTokens(page.text) : markupTokens(page.text);
}

/** The indices `[from, to)` of the tokens that a span touches. */
export function tokenRange(tokens: readonly Span[], { start, end }: Span): [from: number, to: number] {
  return [firstWhere(tokens, (token) => token.end > start), firstWhere(tokens, (token) => token.start >= end)];
}

function firstWhere(tokens: readonly Span[], holdsFromThereOn: (token: Span) => boolean): number {
  let [low, high] = [0, tokens.length];
  while (low < high) {
    const middle = (low + high) >> 1;
    if (holdsFromThereOn(tokens[middle])) high = middle;
    else low = middle + 1;
  }
  return low;
}
