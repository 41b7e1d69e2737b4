/** What stays the same about a field from page to page while its value changes. */
import type { PageNode } from '../../page/node.ts';
import type { Page } from '../../page/page.ts';
import { overlaps, type Span, type Value } from '../../page/span.ts';
import { collapseSpace, textOf } from '../../page/visible-text.ts';
import { partitionPoint } from '../sorted.ts';

const LABEL_LENGTH = 40;
const SHAPE_LENGTH = 12;
/** How many nodes back a label may be. */
const LABEL_REACH = 40;
const LETTER = /\p{L}/u;
export const PLAIN_WORDS = 'a';

export interface Traits {
  text: string;
  shapes: string;
  labels: string;
  places: string;
}

/** "$1,299.00" is "$0", "3 May 2020" is "0 a 0", and anything that is mostly words is "a". */
export function shapeOf(text: string): string {
  const head = text.slice(0, 80);
  if (/^(?:https?:)?\/\S*$/.test(head)) return '/';
  if ((head.match(/\p{L}/gu)?.length ?? 0) > 3 * (head.match(/\d/g)?.length ?? 0) + 6) return PLAIN_WORDS;
  if (!/\d/.test(head)) return PLAIN_WORDS;
  return head
    .replace(/[\p{L}\p{M}]+(?:[ .'-]+[\p{L}\p{M}]+)*/gu, 'a')
    .replace(/\d+(?:[.,]\d+)*/g, '0')
    .slice(0, SHAPE_LENGTH);
}

/** The size of a price or a measure, near enough to compare magnitudes. Not of a bare integer, which may be a serial number. */
export function amountOf(text: string): number | undefined {
  const [, before, digits, after] = /^(\D{0,4})(\d[\d.,]*)(\D{0,4})$/.exec(text) ?? [];
  if (!digits) return undefined;
  const [, whole, fraction] = /^(.*?)(?:[.,](\d\d?))?$/.exec(digits)!;
  if (!fraction && !/\p{Sc}|円/u.test(before + after)) return undefined;
  return Number(`${whole.replace(/\D/g, '')}.${fraction ?? 0}`);
}

/** The end of a text, with every number as 0. */
function labelKey(text: string): string {
  const key = collapseSpace(text.slice(-4 * LABEL_LENGTH)).replace(/\d+/g, '0');
  return key.replace(/ ?[:：]$/, ':').slice(-LABEL_LENGTH);
}

export function sameLabel(a: string, b: string): boolean {
  const bare = (label: string) => label.replace(/:$/, '').toLowerCase();
  return a === b || bare(a) === bare(b);
}

export function isWorded({ type, data, parent }: PageNode): boolean {
  return type === 'text' && parent?.name !== 'script' && parent?.name !== 'style' && /\S/.test(data);
}

/** An element as `tag.class`, without the numbers that set one page's classes apart from another's. */
export function markupKey(element: PageNode): string {
  const name = /\S+/.exec(element.attr('class') ?? '')?.[0];
  return name ? `${element.name}.${name.replace(/\d+/g, '0')}` : element.name;
}

/** The first value's, with a plus if more follow. */
export function cellShape(texts: readonly string[]): string {
  return shapeOf(texts[0]) + (texts.length > 1 ? ' +' : '');
}

/** Those of a cell's first value, with the shape of the whole. */
export function cellTraits(page: Page, values: readonly Value[], others?: readonly Span[]): Traits {
  return { ...traitsOf(page, values[0], others), shapes: cellShape(values.map(({ text }) => text)) };
}

/** `others` are the values of the record's other fields, which are data and so no labels. */
export function traitsOf(page: Page, value: Value, others: readonly Span[] = []): Traits {
  const { text } = value;
  if (page.kind === 'text') {
    const line = page.text.slice(page.text.lastIndexOf('\n', value.start - 1) + 1, value.start);
    return { text, shapes: shapeOf(text), labels: labelKey(line), places: '' };
  }
  const node = nodeHolding(page, value.start);
  if (node.type === 'text') {
    return { text, shapes: shapeOf(text), labels: labelOf(page, node, value, others), places: placeOf(node.parent!) };
  }
  const attribute = /([^\s=]+)\s*=\s*["']?[^"'=]*$/.exec(
    page.text.slice(Math.max(node.start, value.start - 80), value.start),
  );
  return { text, shapes: shapeOf(text), labels: '', places: `${placeOf(node)}@${attribute?.[1].toLowerCase() ?? ''}` };
}

/** The deepest node at an offset, by bisection, since a list may have thousands of children. */
export function nodeHolding(page: Page, offset: number): PageNode {
  const holds = (child?: PageNode) => child !== undefined && child.start <= offset && offset < child.end;
  for (let node = page.tree.root; ;) {
    const guess = node.children[partitionPoint(node.children, ({ start }) => start <= offset) - 1];
    // The parser moves misplaced markup, which leaves children out of source order.
    const inner = holds(guess) ? guess : node.children.find(holds);
    if (!inner) return node;
    node = inner;
  }
}

function placeOf(element: PageNode): string {
  return `${element.parent?.name ?? ''} ${markupKey(element)}`;
}

/** The heading of the value's column, or else the last words before it. One that is marked up as a label ends in a colon. */
function labelOf(page: Page, node: PageNode, value: Value, others: readonly Span[]): string {
  const heading = columnHeading(node);
  if (heading) return labelKey(`${heading.replace(/[:：]$/, '')}:`);
  const lead = { start: node.start, end: value.start };
  let after = page.text.slice(Math.max(lead.start, lead.end - 4 * LABEL_LENGTH), lead.end).replace(/&#?\w+;/g, ' ');
  if (LETTER.test(after)) return others.some((other) => overlaps(other, lead)) ? '' : labelKey(after);
  const { nodes } = page.tree;
  for (let id = node.id - 1; id > Math.max(0, node.id - LABEL_REACH); id--) {
    const before = nodes[id];
    if (!isWorded(before)) continue;
    if (others.some((other) => overlaps(other, before))) return '';
    if (!LETTER.test(before.data)) {
      after = before.data + after;
      continue;
    }
    const isMarked = /^\s*[:：]/.test(after) || /^(?:th|dt|label)$/.test(before.parent!.name);
    // What comes before a heading is a menu or an advertisement, which may change at any time.
    if (!isMarked && node.closest(({ name }) => /^(?:h[12]|title)$/.test(name))) return '';
    return labelKey(isMarked ? `${before.data.replace(/[\s:：]+$/, '')}:` : before.data);
  }
  return '';
}

function columnHeading(node: PageNode): string {
  const cell = node.closest(({ name }) => name === 'td');
  const table = cell?.parent?.parent?.parent;
  if (!cell || table?.name !== 'table') return '';
  const isElement = ({ type }: PageNode) => type === 'tag';
  const section = table.children.find(({ name }) => name === 'thead' || name === 'tbody');
  const headings = section?.children.find(isElement)?.elements ?? [];
  const cells = cell.parent!.elements;
  const isHeader =
    headings.length > 1 && headings.length === cells.length && headings.every(({ name }) => name === 'th');
  return isHeader ? textOf(headings[cells.indexOf(cell)]) : '';
}
