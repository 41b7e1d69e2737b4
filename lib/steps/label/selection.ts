/** What a click or a drag on a page selects, and what it could be widened, narrowed or swapped to. */
import type { PageNode } from '../../page/node.ts';
import type { Page } from '../../page/page.ts';
import { contains, overlaps, sameSpan, type Span, type Value } from '../../page/span.ts';
import { TextMap } from '../../page/text-map.ts';
import type { PageTree } from '../../page/tree.ts';
import { attributeValue, valueAt, valueOf } from '../../page/values.ts';
import { collapseSpace, isBlock, isHidden } from '../../page/visible-text.ts';
import { findLists } from '../../records/find-lists.ts';
import { markupName, shapeName } from '../../records/names.ts';
import { piecesOf } from '../../records/pieces.ts';
import { getOrSet } from '../../support/collections.ts';
import { holdsJson, jsonValues } from '../../wrappers/auto/json-values.ts';
import { HEADINGS } from '../../wrappers/auto/page-view.ts';
import { extentOf, ownValues } from './rows.ts';

/** A number with its separators, or a word. */
const TOKEN = /\d+(?:[.,:]\d+)*(?!\p{L})|[\p{L}\p{M}\d]+(?:['’-][\p{L}\p{M}\d]+)*/gu;
/** A word, a line and a paragraph of plain text. */
const TEXT_UNITS = [TOKEN, /\S+/g, /.+/g, /.+(?:\n.*\S.*)*/g];
const DULL_ATTRIBUTE = /^(?:class|style|width|height|role|target|rel|tabindex|aria-hidden|on.*)$/;
const ANCESTORS_OFFERED = 3;
const MOST = { steps: 10, attributes: 16, data: 200, lists: 3 };

export interface NamedValue {
  /** Where it is: "a href", "offers.price". */
  name: string;
  value: Value;
}

export interface Selection {
  /** From narrow to wide. */
  steps: Value[];
  /** The step that is selected to begin with. */
  chosen: number;
  /** Of the element and those around it. */
  attributes: NamedValue[];
  /** What the page seems to call it. */
  name: string;
}

/** A click selects the run of text or the element under it, and on plain text the word. */
export function selectAt(page: Page, offset: number): Selection | null {
  const place = { start: offset, end: offset + 1 };
  if (page.kind === 'text') return selectionOf(page, textUnits(page, place)[0]);
  const node = page.tree.nodeAt(place);
  const coded = node.type === 'tag' ? ownAttributes(page, node) : node.parent ? dataOf(page, node.parent) : [];
  const pointed = coded.find(({ value }) => contains(value, place))?.value;
  if (pointed) return selectionOf(page, pointed);
  const whole = node.type === 'text' && node.parent && isProse(node.parent) ? node.parent : node;
  const value = valueOf(whole, page.text) ?? attributesAround(page, node)[0]?.value;
  return selectionOf(page, value, node.type === 'text' ? [tokenAt(page, node, place), valueOf(node, page.text)] : []);
}

export function selectSpan(page: Page, { start, end }: Span): Selection | null {
  const raw = page.text.slice(start, end);
  const span = { start: end - raw.trimStart().length, end: start + raw.trimEnd().length };
  const node = page.tree.nodeAt(span);
  const decoded = node.parent && dataOf(page, node.parent).find(({ value }) => sameSpan(value, span))?.value;
  return span.start < span.end ? selectionOf(page, decoded ?? valueAt(page, span)) : null;
}

function selectionOf(page: Page, value: Value | null | undefined, narrower: (Value | null)[] = []): Selection | null {
  if (!value?.text) return null;
  const node = page.tree.nodeAt(value);
  const wider = page.kind === 'text' ? textUnits(page, value) : widerValues(page, node, value);
  const steps = [...narrower, value, ...wider]
    .filter((step) => step !== null)
    .filter((step, index, all) => index === 0 || !sameSpan(step, all[index - 1]));
  const chosen = steps.findIndex((step) => sameSpan(step, value));
  return { steps, chosen, attributes: attributesAround(page, node), name: nameOf(page, node, value) };
}

function textUnits(page: Page, span: Span): Value[] {
  return TEXT_UNITS.flatMap((unit) => {
    for (const { 0: text, index } of page.text.matchAll(unit)) {
      const trimmed = { start: index + text.search(/\S|$/), end: index + text.trimEnd().length };
      if (index > span.start) break;
      if (contains(trimmed, span)) return [valueAt(page, trimmed)];
    }
    return [];
  });
}

function widerValues(page: Page, node: PageNode, value: Value): Value[] {
  if (node.closest(isHidden)) return [];
  const values: Value[] = [];
  for (let above: PageNode | null = node; above && values.length < MOST.steps; above = above.parent) {
    const wider = valueOf(above, page.text);
    if (wider && !sameSpan(wider, values.at(-1) ?? value)) values.push(wider);
  }
  return values;
}

function tokenAt(page: Page, run: PageNode, place: Span): Value | null {
  const map = new TextMap(run, page.text);
  const tokens = [...map.text.matchAll(TOKEN)].map(({ 0: text, index }) => map.slice(index, index + text.length));
  return tokens.find(({ end }) => end > place.start) ?? null;
}

/** Text that goes on around its links and emphasis, so that one run of it is no value. */
function isProse({ children }: PageNode): boolean {
  return children.filter(({ type, data }) => type === 'text' && data.trim()).length > 1 && !children.some(isBlock);
}

function ownAttributes(page: Page, element: PageNode): NamedValue[] {
  return element.attrs.flatMap(({ name }) => {
    const value = attributeValue(element, name, page.text);
    if (!value?.text.trim() || value.start === value.end) return [];
    return [{ name: `${element.name} ${name}`, value: { ...value, text: collapseSpace(value.text) } }];
  });
}

/** Addresses first: they are what a click on a picture or an icon is after. */
function attributesAround(page: Page, node: PageNode): NamedValue[] {
  const element = node.type === 'text' ? node.parent! : node;
  const elements = [element, ...element.elements.slice(0, 1)];
  for (let above = element.parent; above && element.depth - above.depth <= ANCESTORS_OFFERED; above = above.parent) {
    elements.push(above);
  }
  const isAddress = ({ name }: NamedValue) => Number(/ (?:src|href)$/.test(name));
  return elements
    .flatMap((one) => ownAttributes(page, one))
    .filter(({ name }) => !DULL_ATTRIBUTE.test(name.slice(name.indexOf(' ') + 1)))
    .sort((a, b) => isAddress(b) - isAddress(a))
    .slice(0, MOST.attributes);
}

/** What an element says without showing it. */
function dataOf(page: Page, element: PageNode): NamedValue[] {
  if (holdsJson(element)) return jsonValues(element).map(({ path, ...value }) => ({ name: path.join('.'), value }));
  const named = (name: string | undefined, value: Value | null) => (name && value ? [{ name, value }] : []);
  if (element.name === 'title') return named('title', valueOf(element, page.text));
  if (element.attr('rel') === 'canonical') return named('url', attributeValue(element, 'href', page.text));
  const name = element.attr('property') ?? element.attr('itemprop') ?? element.attr('name');
  return element.name === 'meta' ? named(name, attributeValue(element, 'content', page.text)) : [];
}

/** The page's title, address, meta tags and embedded JSON. */
export function pageData(page: Page): NamedValue[] {
  return page.tree.nodes
    .flatMap((node) => dataOf(page, node))
    .filter(({ name, value }) => value.text.trim() && !name.includes('@'))
    .slice(0, MOST.data);
}

const CAPTION = /^\p{L}[\p{L}\d .]{0,24}$/u;
const CAPTION_REACH = 200;

function nameOf(page: Page, node: PageNode, value: Value): string {
  const before = page.text.slice(Math.max(0, value.start - CAPTION_REACH), value.start);
  const colon = /(?:^|[>\n])\s*(\p{L}[\p{L} ]{0,24})[:：]\s*(?:<[^>]*>\s*)*$/u.exec(before)?.[1];
  const element = node.type === 'text' ? node.parent! : node;
  const coded = [...dataOf(page, element), ...ownAttributes(page, element)].find((one) => sameSpan(one.value, value));
  const heading = element.parent?.elements[element.parent.elements.indexOf(element) - 1];
  const caption = heading && /^(?:th|dt)$/.test(heading.name) ? valueOf(heading, page.text)?.text : undefined;
  const isHeading = element.closest((above) => HEADINGS.includes(above.name)) !== null;
  const piece = page.kind !== 'text' && piecesOf(page).find(({ runs }) => runs.some((run) => overlaps(run, value)));
  const name = coded?.name.split(/[ .:]/).at(-1) ?? colon ?? (CAPTION.test(caption ?? '') ? caption : undefined);
  return (
    name ??
    ((piece && markupName(piece, page.kind === 'xml')) || (isHeading ? 'title' : shapeName([value.text])))
  )
    .trim()
    .toLowerCase();
}

const listItems = new WeakMap<PageTree, Span[]>();

/** The item of one of the page's main lists that a value lies in. */
export function listItemAround(page: Page, value: Span): Span | undefined {
  if (page.kind === 'text') return undefined;
  const items = getOrSet(listItems, page.tree, () =>
    findLists(page, MOST.lists).flatMap(({ rows }) => ownValues(rows.map((cells) => cells.flat())).map(extentOf)),
  );
  return items.find((item) => overlaps(item, value));
}
