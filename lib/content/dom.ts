import { DOMParser } from 'linkedom/worker';
import type { PageNode } from '../page/node.ts';
import type { Page } from '../page/page.ts';

const EMPTY_PAGE = '<!doctype html><html></html>';

/**
 * The page as a DOM, for Readability. It is copied from our tree, because linkedom's own parser does not mend
 * markup as browsers do: it loses the text of a page that has no body tag.
 */
export function documentOf(page: Page): Document {
  const document = new DOMParser().parseFromString(EMPTY_PAGE, 'text/html') as unknown as Document;
  const fill = (element: Element, node: PageNode) => {
    for (const { name, value } of node.attrs) element.setAttribute(name, value);
    for (const child of node.children) {
      if (child.type === 'text') element.appendChild(document.createTextNode(child.data));
      else fill(element.appendChild(document.createElement(child.name)), child);
    }
  };
  fill(document.documentElement, page.tree.root.elements[0]);
  return document;
}
