import { maxBy } from '../support/collections.ts';
import type { PageNode } from './node.ts';
import { contains, type Span } from './span.ts';

export class PageTree {
  /** Every node in document order, the root first. */
  readonly nodes: PageNode[] = [];

  /** Numbers the nodes that a parser built and settles their spans. */
  constructor(
    readonly root: PageNode,
    readonly source: string,
    /** Whether a browser would lay the page out in quirks mode. */
    readonly quirks = false,
  ) {
    root.start = root.innerStart = 0;
    root.end = root.innerEnd = source.length;
    this.settle(root, 0);
  }

  /** The body element, or the root of a document that has none. */
  get body(): PageNode {
    const html = this.root.children.find((node) => node.name === 'html');
    return html?.children.find((node) => node.name === 'body') ?? this.root;
  }

  /** The elements of one name, in document order. */
  all(name: string, within = this.root): PageNode[] {
    const found: PageNode[] = [];
    for (let id = within.id + 1; id <= within.lastId; id++)
      if (this.nodes[id].name === name) found.push(this.nodes[id]);
    return found;
  }

  /** The deepest node that holds the whole span. */
  nodeAt(span: Span, within = this.root): PageNode {
    // Misnested tags leave siblings whose spans overlap, and then the narrower holds the text.
    const inner = maxBy(
      within.children.filter((child) => contains(child, span)),
      ({ start, end }) => start - end,
    );
    return inner ? this.nodeAt(span, inner) : within;
  }

  /** Afterwards every node's span holds its children's. `offset` places an implied element that has none. */
  private settle(node: PageNode, offset: number): void {
    node.id = this.nodes.push(node) - 1;
    const { children } = node;
    let first = Infinity;
    let last = node.innerStart < 0 ? -1 : node.innerStart;
    for (let index = 0; index < children.length; index++) {
      const child = children[index];
      child.index = index;
      child.depth = node.depth + 1;
      this.settle(child, last < 0 ? offset : last);
      if (child.start < first) first = child.start;
      if (child.end > last) last = child.end;
    }
    node.lastId = this.nodes.length - 1;
    if (node.start < 0) {
      node.start = node.innerStart = children.length ? first : offset;
      node.end = node.innerEnd = children.length ? last : offset;
      return;
    }
    if (first < node.innerStart) node.innerStart = first;
    if (first < node.start) node.start = first;
    if (last > node.innerEnd) node.innerEnd = last;
    if (last > node.end) node.end = last;
  }
}
