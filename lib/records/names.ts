/** Names for columns, from what the page calls a value or else from what it looks like. */
import type { PageNode } from '../page/node.ts';
import { textOf } from '../page/visible-text.ts';
import { mostCommon, unique } from '../support/collections.ts';
import { LONGEST_DATE, parseDate } from './parse-date.ts';
import type { Piece } from './pieces.ts';
import { shapeOfText, type Shape } from './shapes.ts';

const INSPECTED_VALUES = 30;
const ANCESTORS_ASKED = 3;
/** Words of class names that are about looks. */
const STYLING = new Set(
  (
    'a b bg block body bold box btn cell center col color container content ctl d data flex font grid gray grey inner item ' +
    'large lbl left lg link list m main mb md medium ml mr mt normal outer p pb pl pr pt px py right row sm small span ' +
    'nobr nowrap primary secondary sprite style td text tiny txt value wrap wrapper xl xs'
  ).split(' '),
);
const FIELD_WORDS = new Set(
  'address author availability brand category date description location name price rating sku summary time title'.split(
    ' ',
  ),
);
const SHAPE_NAMES: Record<Shape, string> = {
  image: 'image',
  url: 'address',
  money: 'price',
  number: 'number',
  figures: 'text',
  words: 'text',
  prose: 'description',
};

function wordsOf(identifier: string): string[] {
  return (
    identifier
      .replace(/(\p{Ll})(\p{Lu})/gu, '$1 $2')
      .toLowerCase()
      .match(/\p{L}+/gu) ?? []
  );
}

function ownName(element: PageNode): string | undefined {
  const declared = element.attr('itemprop') ?? element.attr('data-label');
  if (declared) return wordsOf(declared).join(' ');
  const telling = [...element.classes, element.attr('id') ?? '']
    .filter((name) => !/\d\p{L}|:|^(?:text|font|bg|col|btn|css|sc|icon)(?:-|$)/u.test(name))
    .map((name) => unique(wordsOf(name.split('__').at(-1)!)).filter((word) => word.length > 2 && !STYLING.has(word)))
    .filter(({ length }) => length);
  return (telling.find((words) => words.some((word) => FIELD_WORDS.has(word))) ?? telling[0])?.slice(-2).join(' ');
}

/** From `itemprop`, class names or an XML tag, on the piece's element or one that holds little else. */
export function markupName({ element, kind, attribute }: Piece, isXml: boolean): string | undefined {
  if (isXml) return kind === 'attribute' ? attribute : element.name;
  let node: PageNode | null = element;
  for (let asked = 0; node && asked < ANCESTORS_ASKED; asked++, node = node.parent) {
    if (asked && (node.elements.length > 1 || node.name === 'body')) break;
    const name = ownName(node);
    if (name) return name;
  }
  return undefined;
}

/** "price" for `json-ld:Product.offers.price`, but "brand name" for `json-ld:Product.brand.name`. */
export function dataName(key: string): string {
  if (key === 'title') return 'page title';
  const keys = key.replace(/^json-ld:[^.]*\.|^meta:(?:og:)?/, '').split('.');
  return (
    wordsOf(keys.slice(/^(?:name|value|url|description)$/.test(keys.at(-1)!) ? -2 : -1).join(' ')).join(' ') || key
  );
}

/** The text above a piece in its table's header, which is the row before the first record. */
export function headerName({ element, column }: Piece, firstOfList: Piece): string | undefined {
  const rowOf = (node: PageNode) => node.closest(({ name }) => name === 'tr');
  const row = rowOf(element);
  if (!row || column < 0 || row !== rowOf(firstOfList.element)) return undefined;
  const siblings = row.parent!.elements;
  const header =
    siblings[siblings.indexOf(row) - 1] ??
    row.parent!.parent!.elements.find(({ name }) => name === 'thead')?.elements.at(-1);
  if (!header || header.elements.length < Math.max(2, row.elements.length - 1)) return undefined;
  let next = 0;
  const cell = header.elements.find((candidate) => (next += Number(candidate.attr('colspan')) || 1) > column);
  return (cell && textOf(cell)) || undefined;
}

export function shapeName(texts: string[]): string {
  const some = texts.slice(0, INSPECTED_VALUES);
  const isDate = (text: string) => text.length < LONGEST_DATE && parseDate(text);
  return some.every(isDate) ? 'date' : SHAPE_NAMES[mostCommon(some.map(shapeOfText))!];
}

/** The words of a literal, if it has any. */
export function literalName(literal: string): string | undefined {
  return /\p{L}(?:.*\p{L})?/u.exec(literal)?.[0];
}
