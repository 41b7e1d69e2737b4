/** A page as a reader meets it: lines of visible text, in nested boxes. Content is decided line by line. */
import type { PageNode } from '../page/node.ts';
import type { Page } from '../page/page.ts';
import type { PageTree } from '../page/tree.ts';
import { isBlock, isHidden } from '../page/visible-text.ts';
import { getOrSet, sumBy } from '../support/collections.ts';
import { isInlineFurniture } from './hints.ts';
import { isBlank, Line } from './line.ts';

export type { Line };

/** An element with lines of its own, or, under the tag `LOOSE_TEXT`, the lines that lie between such elements. */
export interface Box {
  tag: string;
  node: PageNode;
  parent: Box | null;
  children: Box[];
  /** It holds `lines.slice(from, to)`. Only a box with no children holds lines directly. */
  from: number;
  to: number;
  /** The sums over its lines. */
  size: number;
  linked: number;
}

export interface Outline {
  root: Box;
  lines: Line[];
}

export const LOOSE_TEXT = '#text';

const tags = (list: string) => new Set(list.split(' '));

export const HEADINGS = tags('h1 h2 h3 h4 h5 h6');
/** The elements that an author writes in, as opposed to those that a template lays out with. */
export const WRITING = tags('p ul ol dl pre blockquote figure h1 h2 h3 h4 h5 h6 #text');
/** Inside these, an inline element is wording and never a slot. */
const WORDING = tags('p pre li dt dd h1 h2 h3 h4 h5 h6 caption figcaption blockquote');

const waiting = new WeakMap<PageTree, Outline>();

export function outlineOf({ tree }: Page): Outline {
  const outline = waiting.get(tree) ?? new Outliner().outline(tree.body);
  waiting.delete(tree);
  return outline;
}

/**
 * Also keeps it for the next call of `outlineOf`. Only sampled pages are worth this: the collector's quick pass
 * takes a WeakMap's values for alive, so keeping every outline would move every tree to the old generation.
 */
export function lastingOutlineOf(page: Page): Outline {
  return getOrSet(waiting, page.tree, () => outlineOf(page));
}

export function boxHolds(outer: Box, inner: Box): boolean {
  return outer.from <= inner.from && inner.to <= outer.to;
}

export function isParagraph({ tag, children }: Box): boolean {
  if (tag !== 'ul' && tag !== 'ol') return WRITING.has(tag);
  // A list whose items are divided up is a layout, as of a thread's posts.
  return !children.some((item) => item.children.some((part) => part.tag === 'div' || part.tag === 'article'));
}

const positions = new WeakMap<PageNode, number[]>();

/** Counted from 1 among its siblings of one tag, as `:nth-of-type` does. */
export function positionOf({ node: { parent, index } }: Box): number {
  return getOrSet(positions, parent!, () => {
    const seen = new Map<string, number>();
    return parent!.children.map(({ name }) => seen.set(name, (seen.get(name) ?? 0) + 1).get(name)!);
  })[index];
}

class Outliner {
  private lines: Line[] = [];
  /** The line being read. */
  private line: Line | null = null;

  outline(body: PageNode): Outline {
    const root = this.box(body, null, false);
    return { root, lines: this.lines };
  }

  private box(node: PageNode, parent: Box | null, inLink: boolean): Box {
    const box = newBox(node.name, node, parent, this.lines.length);
    this.readChildren(node, box, inLink);
    this.endLine(box);
    box.to = this.lines.length;
    if (box.children.length && sumBy(box.children, (child) => child.size) < box.size) this.wrapLooseLines(box);
    if (parent && box.to > box.from) {
      parent.children.push(box);
      parent.size += box.size;
      parent.linked += box.linked;
    }
    return box;
  }

  private readChildren(node: PageNode, box: Box, inLink: boolean): void {
    const { children } = node;
    for (let index = 0; index < children.length; index++) {
      const child = children[index];
      if (child.type === 'text') {
        if (this.line || !isBlank(child)) (this.line ??= new Line(child, box)).add(child, inLink);
        continue;
      }
      if (isHidden(child)) continue;
      const linked = inLink || (child.name === 'a' && leavesPage(child));
      const isBox = isBlock(child) || this.standsAlone(child, box);
      if (isBox) this.endLine(box);
      if (!child.children.length) continue;
      if (isBox) this.box(child, box, linked);
      else this.readChildren(child, box, linked);
    }
  }

  /** Whether an inline element is a box all the same: it is furniture, or it is named and has a line to itself. */
  private standsAlone(node: PageNode, box: Box): boolean {
    if (box.tag === 'pre') return false;
    if (isInlineFurniture(node)) return true;
    if (this.line || WORDING.has(box.tag) || (node.attr('class') ?? node.attr('id')) === undefined) return false;
    let next = node.next;
    if (next?.type === 'text' && isBlank(next)) next = next.next;
    return next ? isBlock(next) : node.parent === box.node;
  }

  private endLine(box: Box): void {
    const { line } = this;
    if (!line) return;
    this.lines.push(line);
    box.size += line.size;
    box.linked += line.linked;
    this.line = null;
  }

  /** Gives each stretch of lines between a box's children a box of its own. */
  private wrapLooseLines(box: Box): void {
    const children: Box[] = [];
    let next = box.from;
    const wrapUpTo = (end: number) => {
      if (next === end) return;
      const loose = newBox(LOOSE_TEXT, box.node, box, next);
      for (loose.to = end; next < end; next++) {
        const line = this.lines[next];
        line.box = loose;
        loose.size += line.size;
        loose.linked += line.linked;
      }
      children.push(loose);
    };
    for (const child of box.children) {
      wrapUpTo(child.from);
      children.push(child);
      next = child.to;
    }
    wrapUpTo(box.to);
    box.children = children;
  }
}

function newBox(tag: string, node: PageNode, parent: Box | null, from: number): Box {
  return { tag, node, parent, children: [], from, to: from, size: 0, linked: 0 };
}

/** A link to a place on the same page is part of the text: a footnote, or a heading that is its own anchor. */
function leavesPage(anchor: PageNode): boolean {
  const href = anchor.attr('href');
  return href !== undefined && (href.length < 2 || href[0] !== '#');
}
