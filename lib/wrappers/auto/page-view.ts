import type { PageNode } from '../../page/node.ts';
import type { PageTree } from '../../page/tree.ts';
import { collapseSpace, textOf } from '../../page/visible-text.ts';
import { getOrSet } from '../../support/collections.ts';
import { partitionPoint } from '../sorted.ts';

/** Marks that are no part of a label, since "Price:" and "<b>Price</b>:" are the same one. */
export const LABEL_MARKS = ':：|\u00a0';
const MARKS = new RegExp(`[${LABEL_MARKS}]`, 'g');
const WORDED = new RegExp(`[^\\s${LABEL_MARKS}]`);

const WIDEST_CELL = 100;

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
  return getOrSet(views, tree, () => new PageView(tree, true));
}

/** For one reading of a page. Keeping every tree in a weak map would make each outlive the young generation. */
export function passingViewOf(tree: PageTree): PageView {
  return views.get(tree) ?? new PageView(tree, false);
}

/** What rules ask about a tree's nodes, each answer worked out when first needed and kept as long as the tree. */
export class PageView {
  readonly nodes: PageNode[];
  /** By a rule's conditions, the nodes that meet them. A view that is kept must not keep every rule ever tried. */
  readonly matches: Map<object, PageNode[]> | WeakMap<object, PageNode[]>;
  private leafTexts: (string | undefined)[] | undefined;
  private readonly columns = new Map<PageNode, { header?: PageNode; titles: string[] }>();
  private byName: Map<string, PageNode[]> | undefined;
  private nextWords: Int32Array | undefined;
  private lastWords: Int32Array | undefined;
  private positions: { nth: Int32Array; nthLast: Int32Array } | undefined;
  private headings: { node: PageNode; text: string }[] | undefined;
  private texts: Set<string> | undefined;

  constructor(
    readonly tree: PageTree,
    kept: boolean,
  ) {
    this.matches = kept ? new WeakMap() : new Map();
    this.nodes = tree.nodes;
  }

  /** The solid nodes of one name, in document order. */
  named(name: string): PageNode[] {
    this.byName ??= new Map();
    return getOrSet(this.byName, name, () => this.nodes.filter((node) => node.name === name && isSolid(node)));
  }

  /** The last text before the node. */
  label(node: PageNode): string {
    return this.leafText(this.wordsFrom(node.id - 1, -1));
  }

  /** The first text after the node. */
  nextText(node: PageNode): string {
    return this.leafText(this.wordsFrom(node.lastId + 1, 1));
  }

  /** The first text inside the node. */
  opening(node: PageNode): string {
    const id = this.wordsFrom(node.id, 1);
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
    const spanOf = (node: PageNode) => Math.min(WIDEST_CELL, Math.max(1, Number(node.attr('colspan')) | 0));
    const { header, titles } = getOrSet(this.columns, table, () => {
      const row = table.elements.find(({ name }) => name === 'thead' || name === 'tbody')?.elements[0];
      const cells = row?.elements ?? [];
      return {
        header: row,
        titles: cells.flatMap((title) => Array<string>(spanOf(title)).fill(labelOf(textOf(title)))),
      };
    });
    if (header === cell.parent) return '';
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
    return (this.texts ??= new Set(this.nodes.filter(hasWords).map(({ id }) => this.leafText(id))));
  }

  private leafText(id: number): string {
    if (id < 0) return '';
    this.leafTexts ??= new Array<string | undefined>(this.nodes.length);
    return (this.leafTexts[id] ??= labelOf(this.nodes[id].data));
  }

  /** The id of the nearest text node with words, from an id on in one direction; -1 for none. No node is passed twice. */
  private wordsFrom(first: number, step: 1 | -1): number {
    const { nodes } = this;
    // 0 stands for not yet known, since the root is no text.
    const known =
      step > 0 ? (this.nextWords ??= new Int32Array(nodes.length)) : (this.lastWords ??= new Int32Array(nodes.length));
    let id = first;
    while (id >= 0 && id < nodes.length && !known[id] && !hasWords(nodes[id])) id += step;
    const found = id < 0 || id >= nodes.length ? -1 : (known[id] ||= id);
    for (let passed = first; passed !== id; passed += step) known[passed] = found;
    return found;
  }
}

function hasWords({ type, data, parent }: PageNode): boolean {
  return type === 'text' && parent?.name !== 'script' && parent?.name !== 'style' && WORDED.test(data);
}
