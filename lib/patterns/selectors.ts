/** Turns a click into CSS selectors for "this and the others like it". */
import type { PageNode } from '../page/node.ts';
import type { Page } from '../page/page.ts';
import { select } from '../page/select.ts';
import type { Span } from '../page/span.ts';

const MOST_CHOICES = 6;

export interface SelectorChoice {
  selector: string;
  /** How many elements of the page it matches. */
  count: number;
}

/** For the element at a span and those around it. First come those that look like records: repeated, with parts. */
export function selectorsAt(page: Page, span: Span): SelectorChoice[] {
  const records: SelectorChoice[] = [];
  const others: SelectorChoice[] = [];
  for (let node = page.tree.nodeAt(span); node.parent && node.parent.type !== 'root'; node = node.parent) {
    if (node.type !== 'tag') continue;
    const siblings = node.parent.elements;
    const namesakes = siblings.filter(({ name }) => name === node.name);
    // An XML file's records may go by several names, as `article` and `book` do.
    const isTopOfXml = page.kind === 'xml' && node.depth === 2;
    const selector = `${stepFor([node.parent])} > ${isTopOfXml ? '*' : stepFor(namesakes.length > 2 ? namesakes : [node])}`;
    const isRecord = (isTopOfXml || namesakes.length > 2) && node.lastId - node.id > 1 && node.name !== 'td';
    (isRecord ? records : others).push({ selector, count: select(page.tree.root, selector).length });
  }
  const bySelector = new Map([...records, ...others].map((choice) => [choice.selector, choice]));
  return [...bySelector.values()].slice(0, MOST_CHOICES);
}

/** The tag, and a class that all the elements have. */
function stepFor(elements: PageNode[]): string {
  const [{ name, classes }] = elements;
  const shared = classes.find(
    (own) => /^[a-z][\w-]*$/i.test(own) && elements.every((other) => other.classes.includes(own)),
  );
  return name.replace(/[^\w\u0080-\uffff-]/g, '\\$&') + (shared ? `.${shared}` : '');
}
