/** From pieces to a cell's values, each with its span. */
import { linkResolver } from '../page/metadata.ts';
import { PageNode } from '../page/node.ts';
import type { Page } from '../page/page.ts';
import type { Value } from '../page/span.ts';
import { TextMap } from '../page/text-map.ts';
import { attributeValue, valueOf } from '../page/values.ts';
import { collapseSpace } from '../page/visible-text.ts';
import { getOrSet } from '../support/collections.ts';
import { rangeOfPart } from './cuts.ts';
import type { Piece } from './pieces.ts';
import type { ColumnRule, Cut } from './rules.ts';

/** What a source finds: pieces of the page's body, or values from its metadata. */
export type Found = Piece | Value;

const LINE_BREAK = new PageNode('tag', 'br');
const resolvers = new WeakMap<object, (link: string) => string>();

export const isPiece = (found: Found): found is Piece => 'kind' in found;

/** The lines of one element are one text. */
export function joinLines(pieces: Piece[]): Piece[] {
  const joined: Piece[] = [];
  for (const piece of pieces) {
    const last = joined.at(-1);
    if (last?.element !== piece.element || piece.kind !== 'text' || !piece.gap) joined.push(piece);
    else
      joined[joined.length - 1] = {
        ...last,
        text: `${last.text} ${piece.text}`,
        runs: last.runs.concat(LINE_BREAK, piece.runs),
      };
  }
  return joined;
}

/** The element and attribute that a column reads, unless it reads text. */
function attributeOf(piece: Piece, take: ColumnRule['take']): [PageNode | null, string] | null {
  if (take === 'alt') return [piece.kind === 'image' ? piece.element : null, take];
  if (take) return [piece.link, take];
  return piece.attribute ? [piece.element, piece.attribute] : null;
}

const isAddress = (piece: Piece, take: ColumnRule['take']) => take === 'href' || (!take && piece.kind === 'image');
const leadsNowhere = (href: string) => /^(?:#?$|javascript:)/i.test(href);

/** What `readValue` would say before cutting and resolving, at a fraction of the cost. */
export function rawText(found: Found, take: ColumnRule['take']): string {
  if (!isPiece(found)) return take ? '' : found.text;
  if (!take) return found.text;
  const [element, name] = attributeOf(found, take)!;
  const text = collapseSpace(element?.attr(name) ?? '');
  return take === 'href' && leadsNowhere(text) ? '' : text;
}

function cutValue(value: Value, cut: Cut | undefined, source: string, runs?: PageNode[]): Value | null {
  if (!cut) return value;
  const range = rangeOfPart(value.text, cut);
  if (!range) return null;
  const [from, to] = range;
  const text = value.text.slice(from, to);
  if (source.startsWith(value.text, value.start) && value.end - value.start === value.text.length) {
    return { text, start: value.start + from, end: value.start + to };
  }
  return runs ? new TextMap(runs, source).slice(from, to) : { ...value, text };
}

export function readValue(found: Found, { take, cut }: ColumnRule, page: Page): Value | null {
  const text = rawText(found, take);
  if (!text) return null;
  if (!isPiece(found)) return cutValue(found, cut, page.text);
  const attribute = attributeOf(found, take);
  if (!attribute) return cutValue(valueOf(found.runs, page.text)!, cut, page.text, found.runs);
  const value = { ...attributeValue(attribute[0]!, attribute[1], page.text)!, text };
  if (!isAddress(found, take)) return cutValue(value, cut, page.text);
  return { ...value, text: resolveLink(page, text) };
}

export function resolveLink(page: Page, link: string): string {
  return getOrSet(resolvers, page.tree, () => linkResolver(page))(link);
}
