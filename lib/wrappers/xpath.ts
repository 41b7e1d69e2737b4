/** XPath 1.0 on a page's tree. */
import { createRequire } from 'node:module';
import type { PageNode } from '../page/node.ts';
import type { PageTree } from '../page/tree.ts';
import { getOrSet } from '../support/collections.ts';
import { InputError, messageOf } from '../support/errors.ts';

const require = createRequire(import.meta.url);

const NODE_TYPES = { tag: 1, attribute: 2, text: 3, root: 9 };
const DOCUMENT_POSITION = { preceding: 2, following: 4 };

/** A node or one of its attributes, with the members of a DOM node that the `xpath` package reads. */
export class Mirror {
  readonly nodeType: number;
  readonly nodeName: string;
  readonly localName: string;
  readonly nodeValue: string | undefined;
  readonly namespaceURI = null;
  private attributeList: Mirror[] | undefined;

  constructor(
    private readonly all: Mirror[],
    readonly node: PageNode,
    readonly attribute?: string,
  ) {
    this.nodeType = NODE_TYPES[attribute === undefined ? node.type : 'attribute'];
    this.nodeName = attribute ?? node.name;
    this.localName = this.nodeName.slice(this.nodeName.indexOf(':') + 1);
    this.nodeValue = attribute === undefined ? node.data : node.attr(attribute);
  }

  get value() {
    return this.nodeValue;
  }
  get name() {
    return this.nodeName;
  }
  get ownerDocument() {
    return this.all[0];
  }
  get ownerElement() {
    return this.attribute === undefined ? null : this.all[this.node.id];
  }
  get parentNode() {
    return this.related(this.node.parent);
  }
  get firstChild() {
    return this.related(this.node.children[0]);
  }
  get previousSibling() {
    return this.related(this.node.prev);
  }
  get nextSibling() {
    return this.related(this.node.next);
  }
  get attributes() {
    const list = (this.attributeList ??= this.node.attrs.map(({ name }) => new Mirror(this.all, this.node, name)));
    return { length: list.length, item: (index: number) => list[index] };
  }

  compareDocumentPosition(other: Mirror): number {
    const rank = ({ node, attribute }: Mirror) => node.attrs.findIndex(({ name }) => name === attribute);
    return (this.node.id - other.node.id || rank(this) - rank(other)) > 0
      ? DOCUMENT_POSITION.preceding
      : DOCUMENT_POSITION.following;
  }

  private related(node: PageNode | null | undefined): Mirror | null {
    return node && this.attribute === undefined ? this.all[node.id] : null;
  }
}

const mirrors = new WeakMap<PageTree, Mirror[]>();

/** The nodes that an expression selects, in document order, or its value as text. */
export function selectByXpath(tree: PageTree, expression: string): Mirror[] | string {
  const [root] = getOrSet(mirrors, tree, () => {
    const all: Mirror[] = [];
    for (const node of tree.nodes) all.push(new Mirror(all, node));
    return all;
  });
  try {
    const found = (require('xpath') as typeof import('xpath')).select(expression, root as never);
    return Array.isArray(found) ? (found as unknown as Mirror[]) : String(found);
  } catch (error) {
    throw new InputError(`"${expression}" is not XPath 1.0: ${messageOf(error)}`);
  }
}
