import type { PageNode } from '../../page/node.ts';
import type { PageTree } from '../../page/tree.ts';
import { collapseSpace, textOf } from '../../page/visible-text.ts';
import { getOrSet } from '../../support/collections.ts';
import { partitionPoint } from '../sorted.ts';

/** Marks that are no part of a label, since "Price:" and "<b>Price</b>:" are the same one. */
export const LABEL_MARKS = ':：|\u00a0';
const MARKS = new RegExp(`[${LABEL_MARKS}]`, 'g');
const WORDED = new RegExp(`[^\\s${LABEL_MARKS}]`);

export const HEADINGS = ['h1', 'h2', 'h3', 'h4', 'h5', 'h6'];

export function labelOf(text: string): string {
  return collapseSpace(text.replace(MARKS, ' '));
}

/** Elements, and text that is more than white space. */
export function isSolid(node: PageNode): boolean {
  return node.type === 'tag' || /\S/.test(node.data);
}

export function ancestorOf(node: PageNode, levels: number): PageNode {
  let ancestor = node;
  for (let level = 0; level < levels && ancestor.parent; level++) ancestor = ancestor.parent;
  return ancestor;
}

const views = new WeakMap<PageTree, PageView>();

export function viewOf(tree: PageTree): PageView {
  return getOrSet(views, tree, () => new PageView(tree));
}

/** What rules ask about a tree's nodes, each answer worked out when first needed and kept as long as the tree. */
export class PageView {
  readonly nodes: PageNode[];
  private readonly leafTexts = new Map<number, string>();
  private readonly columns = new Map<PageNode, string[]>();
  private byName: Map<string, PageNode[]> | undefined;
  private worded: { before: Int32Array; from: Int32Array } | undefined;
  private positions: { nth: Int32Array; nthLast: Int32Array } | undefined;
  private headings: { node: PageNode; text: string }[] | undefined;
  private texts: Set<string> | undefined;

  constructor(readonly tree: PageTree) {
    this.nodes = tree.nodes;
  }

  /** The solid nodes of one name, in document order. */
  named(name: string): PageNode[] {
    this.byName ??= new Map();
    return getOrSet(this.byName, name, () => this.nodes.filter((node) => node.name === name && isSolid(node)));
  }

  /** The last text before the node. */
  label(node: PageNode): string {
    return this.leafText(this.wordedLeaves().before[node.id]);
  }

  /** The first text after the node. */
  nextText(node: PageNode): string {
    return this.leafText(this.wordedLeaves().from[node.lastId + 1]);
  }

  /** The first text inside the node. */
  opening(node: PageNode): string {
    const id = this.wordedLeaves().from[node.id];
    return id <= node.lastId ? this.leafText(id) : '';
  }

  /** The text of the last heading that ends before the node. */
  heading(node: PageNode): string {
    this.headings ??= this.nodes
      .filter(({ name }) => name.length === 2 && HEADINGS.includes(name))
      .map((heading) => ({ node: heading, text: this.opening(heading) }));
    let index = partitionPoint(this.headings, (heading) => heading.node.id < node.id) - 1;
    while (index >= 0 && this.headings[index].node.contains(node)) index--;
    return this.headings[index]?.text ?? '';
  }

  /** For a table cell, the text that heads its column. */
  column(cell: PageNode): string {
    const table = cell.parent?.parent?.parent;
    if ((cell.name !== 'td' && cell.name !== 'th') || table?.name !== 'table') return '';
    const header = table.elements.find(({ name }) => name === 'thead' || name === 'tbody')?.elements[0];
    if (!header || header === cell.parent) return '';
    const spanOf = (node: PageNode) => Math.min(100, Number(node.attr('colspan')) || 1);
    const titles = getOrSet(this.columns, table, () =>
      header.elements.flatMap((title) => Array<string>(Math.max(1, spanOf(title) | 0)).fill(labelOf(textOf(title)))),
    );
    let column = 0;
    for (let left = cell.prev; left && column < titles.length; left = left.prev) {
      if (left.type === 'tag') column += spanOf(left);
    }
    return titles[column] ?? '';
  }

  /** From 1, among the solid siblings of the same name. */
  position(node: PageNode, counting: 'nth' | 'nthLast'): number {
    const { length } = this.nodes;
    const { nth, nthLast } = (this.positions ??= { nth: new Int32Array(length), nthLast: new Int32Array(length) });
    if (!nth[node.id] && node.parent && isSolid(node)) {
      const alike = node.parent.children.filter((sibling) => sibling.name === node.name && isSolid(sibling));
      alike.forEach(({ id }, index) => ([nth[id], nthLast[id]] = [index + 1, alike.length - index]));
    }
    return this.positions[counting][node.id];
  }

  /** Every text on the page, as labels. */
  allTexts(): Set<string> {
    const { from } = this.wordedLeaves();
    return (this.texts ??= new Set(this.nodes.filter(({ id }) => from[id] === id).map(({ id }) => this.leafText(id))));
  }

  private leafText(id: number): string {
    return id < 0 ? '' : getOrSet(this.leafTexts, id, () => labelOf(this.nodes[id].data));
  }

  /** By node id, the nearest text node with words before it, and at or after it; -1 for none. */
  private wordedLeaves(): { before: Int32Array; from: Int32Array } {
    if (this.worded) return this.worded;
    const { nodes } = this;
    const [before, from] = [new Int32Array(nodes.length), new Int32Array(nodes.length + 1).fill(-1)];
    let last = -1;
    for (const { id, type, data, parent } of nodes) {
      before[id] = last;
      if (type !== 'text' || parent?.name === 'script' || parent?.name === 'style' || !WORDED.test(data)) continue;
      from.fill(id, last + 1, id + 1);
      last = id;
    }
    return (this.worded = { before, from });
  }
}
