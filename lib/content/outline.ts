/** A page as a reader meets it: lines of visible text, in nested boxes. Content is decided line by line. */
import type { PageNode } from '../page/node.ts';
import type { Page } from '../page/page.ts';
import type { PageTree } from '../page/tree.ts';
import { collapseSpace, isBlock, isHidden } from '../page/visible-text.ts';
import { getOrSet } from '../support/collections.ts';
import { isInlineFurniture } from './hints.ts';

/** The text between two block boundaries. */
export interface Line {
  text: string;
  /** A hash of `text`, by which pages are compared. */
  key: number;
  /** Its length in Latin letters: an ideograph says more than one. */
  size: number;
  /** The part of `size` that links to other pages. */
  linked: number;
  /** Its first and last runs of text. */
  first: PageNode;
  last: PageNode;
  /** The innermost box that holds it. */
  box: Box;
}

/** An element with lines of its own, or, under the tag `LOOSE_TEXT`, the lines that lie between such elements. */
export interface Box {
  tag: string;
  node: PageNode;
  parent: Box | null;
  children: Box[];
  /** Counted from 1 among its siblings of one tag, as `:nth-of-type` does. */
  position: number;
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

const FIRST_IDEOGRAPH = 0x2e80;
const IDEOGRAPH_SIZE = 2.5;
const NOT_BLANK = /\S/;

const outlines = new WeakMap<PageTree, Outline>();

export function outlineOf({ tree }: Page): Outline {
  return getOrSet(outlines, tree, () => new Outliner().outline(tree.body));
}

export function boxHolds(outer: Box, inner: Box): boolean {
  return outer.from <= inner.from && inner.to <= outer.to;
}

class Outliner {
  private lines: Line[] = [];
  /** The line being read. */
  private text = '';
  private letters = 0;
  private linkedLetters = 0;
  private first: PageNode | null = null;
  private last: PageNode | null = null;

  outline(body: PageNode): Outline {
    const root = this.box(body, null, 1, false);
    return { root, lines: this.lines };
  }

  private box(node: PageNode, parent: Box | null, position: number, inLink: boolean): Box {
    const box = newBox(node.name, node, parent, position, this.lines.length);
    this.readChildren(node, box, inLink);
    this.endLine(box);
    box.to = this.lines.length;
    if (box.children.length) this.wrapLooseLines(box);
    if (parent && box.to > box.from) {
      parent.children.push(box);
      parent.size += box.size;
      parent.linked += box.linked;
    }
    return box;
  }

  private readChildren(node: PageNode, box: Box, inLink: boolean): void {
    const { children } = node;
    let positions: Map<string, number> | undefined;
    for (let index = 0; index < children.length; index++) {
      const child = children[index];
      if (child.type === 'text') {
        this.readRun(child, inLink);
        continue;
      }
      const linked = inLink || (child.name === 'a' && leavesPage(child));
      const isBox = isBlock(child) || this.standsAlone(child, box);
      let position = 0;
      if (isBox && child.name !== 'br') {
        position = ((positions ??= new Map()).get(child.name) ?? 0) + 1;
        positions.set(child.name, position);
      }
      if (isHidden(child)) continue;
      if (isBox) this.endLine(box);
      if (!child.children.length) continue;
      if (isBox) this.box(child, box, position, linked);
      else this.readChildren(child, box, linked);
    }
  }

  /** Whether an inline element is a box all the same: it is furniture, or it is named and has a line to itself. */
  private standsAlone(node: PageNode, box: Box): boolean {
    if (box.tag === 'pre') return false;
    if (isInlineFurniture(node)) return true;
    if (this.first || WORDING.has(box.tag) || (node.attr('class') ?? node.attr('id')) === undefined) return false;
    let next = node.next;
    if (next?.type === 'text' && !NOT_BLANK.test(next.data)) next = next.next;
    return next ? isBlock(next) : node.parent === box.node;
  }

  private readRun(run: PageNode, inLink: boolean): void {
    if (!NOT_BLANK.test(run.data)) {
      if (this.first) this.text += ' ';
      return;
    }
    const letters = run.data.trim().length;
    this.text += run.data;
    this.letters += letters;
    if (inLink) this.linkedLetters += letters;
    this.first ??= run;
    this.last = run;
  }

  private endLine(box: Box): void {
    const { first, last } = this;
    if (!first || !last) return;
    const text = collapseSpace(this.text);
    let key = 0;
    let ideographs = 0;
    for (let index = 0; index < text.length; index++) {
      const code = text.charCodeAt(index);
      key = Math.imul(key ^ code, 0x01000193) + 1;
      if (code >= FIRST_IDEOGRAPH) ideographs++;
    }
    const size = text.length + Math.floor(ideographs * (IDEOGRAPH_SIZE - 1));
    const linked = Math.round((size * this.linkedLetters) / this.letters);
    this.lines.push({ text, key: key >>> 2, size, linked, first, last, box });
    box.size += size;
    box.linked += linked;
    this.text = '';
    this.letters = this.linkedLetters = 0;
    this.first = this.last = null;
  }

  /** Gives each stretch of lines between a box's children a box of its own. */
  private wrapLooseLines(box: Box): void {
    const children: Box[] = [];
    let next = box.from;
    const wrapUpTo = (end: number) => {
      if (next === end) return;
      const loose = newBox(LOOSE_TEXT, box.node, box, 0, next);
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

function newBox(tag: string, node: PageNode, parent: Box | null, position: number, from: number): Box {
  return { tag, node, parent, children: [], position, from, to: from, size: 0, linked: 0 };
}

/** A link to a place on the same page is part of the text: a footnote, or a heading that is its own anchor. */
function leavesPage(anchor: PageNode): boolean {
  const href = anchor.attr('href');
  return href !== undefined && (href.length < 2 || href[0] !== '#');
}
