/** Rules that the user writes: CSS selectors and XPath. */
import type { PageNode } from '../page/node.ts';
import { Page } from '../page/page.ts';
import { select } from '../page/select.ts';
import type { Value } from '../page/span.ts';
import { attributeValue, valueOf } from '../page/values.ts';
import { collapseSpace } from '../page/visible-text.ts';
import { unique } from '../support/collections.ts';
import { occurrencesOf } from './labels/occurrences.ts';
import type { FieldValues } from './method.ts';
import { partitionPoint } from './sorted.ts';
import type { Wrapper } from './wrapper.ts';
import { selectByXpath } from './xpath.ts';

/** A path, a group or a function call. No CSS selector starts like any of these. */
const XPATH = /^\s*(?:\.{0,2}\/|\(|[a-z-]+\()/;
/** Scrapy's additions to CSS. */
const PSEUDO = /::(?:attr\(\s*["']?([^)"']+?)["']?\s*\)|(text))\s*$/;

/** The values that a selector finds on a page, in document order. Throws an InputError if it is malformed. */
export function selectValues(page: Page, selector: string): Value[] {
  const read = (node: PageNode, attribute?: string) =>
    attribute === undefined ? valueOf(node, page.text) : attributeValue(node, attribute, page.text);
  const kept = (values: (Value | null)[]) =>
    values.flatMap((value) => (value?.text.trim() ? { ...value, text: collapseSpace(value.text) } : []));
  if (!XPATH.test(selector)) {
    const [, attribute, ownText] = PSEUDO.exec(selector) ?? [];
    const elements = select(page.tree.root, selector.replace(PSEUDO, ''));
    const nodes = ownText
      ? elements.flatMap(({ children }) => children.filter(({ type }) => type === 'text'))
      : elements;
    return kept(nodes.map((node) => read(node, attribute)));
  }
  const found = selectByXpath(page.tree, selector);
  if (typeof found !== 'string') return kept(found.map(({ node, attribute }) => read(node, attribute)));
  // A computed text may be nowhere in the source.
  const [{ start, end } = { start: 0, end: 0 }] = occurrencesOf(page, found);
  return kept([{ text: found, start, end }]);
}

export function checkSelector(selector: string): void {
  selectValues(Page.from('<p>text'), selector);
}

/** A copy of the wrapper in which a selector stands for a field's rule, or with null no longer does. The field may be new. */
export function withSelector(wrapper: Wrapper, field: string, selector: string | null): Wrapper {
  const { selectors = [], ...rest } = wrapper;
  const kept = selectors.filter((other) => other.field !== field);
  if (selector === null) return kept.length ? { ...rest, selectors: kept } : rest;
  checkSelector(selector);
  return { ...rest, fields: unique([...wrapper.fields, field]), selectors: [...kept, { field, selector }] };
}

export function describeSelector(selector: string): { css: string } | { xpath: string } {
  return XPATH.test(selector) ? { xpath: selector } : { css: selector };
}

/** For a method that cannot say where its records lie: each value goes to the record that it is in, or else nearest to. */
export function mergeByPosition(records: FieldValues[], given: ReadonlyMap<string, Value[]>): FieldValues[] {
  if (!records.length) return [...given.values()].flat().length ? [Object.fromEntries(given)] : [];
  const spans = records.map((record) => {
    const values = Object.values(record).flat();
    return { start: Math.min(...values.map(({ start }) => start)), end: Math.max(...values.map(({ end }) => end)) };
  });
  const ownerOf = ({ start, end }: Value) => {
    const next = Math.min(
      partitionPoint(spans, (span) => span.end < end),
      spans.length - 1,
    );
    return next > 0 && start - spans[next - 1].end < spans[next].start - end ? next - 1 : next;
  };
  const merged = records.map((record) => new Map(Object.entries(record)));
  for (const [field, values] of given) {
    for (const record of merged) record.set(field, []);
    for (const value of values) merged[ownerOf(value)].get(field)!.push(value);
  }
  return merged.map((record) => Object.fromEntries(record));
}
