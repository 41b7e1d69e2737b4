/** A page as a flat list of what it shows. Records and fields are ranges of this list. */
import { PageNode } from '../page/node.ts';
import type { Page } from '../page/page.ts';
import { collapseSpace, isBlock, isHidden } from '../page/visible-text.ts';
import { Path, stepOf } from './paths.ts';
import { elementsInRunningText } from './running-text.ts';

/** What parts a piece from the one before, weakest first. */
export const GAP = { none: 0, line: 1, blankLine: 2, rule: 3 } as const;

export interface Piece {
  /** A stretch of text, an image's address, or the value of an attribute. */
  kind: 'text' | 'image' | 'attribute';
  text: string;
  /** The text nodes of a text piece. */
  runs: PageNode[];
  /** The attribute that another piece is read from. */
  attribute: string;
  element: PageNode;
  path: Path;
  link: PageNode | null;
  /** Its table cell's place in the row, or -1. */
  column: number;
  /** The structural depth of the lowest element that holds both this piece and the one before. */
  depth: number;
  gap: number;
  /** The index of the last piece before it with the same symbol, or -1. */
  previousAlike: number;
}

const CONTROLS = new Set(['select', 'textarea', 'svg']);
const MEANINGFUL = /[\p{L}\p{N}\p{Sc}✓✔✗✘★]/u;
const IMAGE_SOURCES = ['data-src', 'data-original', 'data-lazy-src', 'src'];
const DESCRIPTIONS = ['content', 'aria-label', 'title', 'data-rating'];
const ICON_PIXELS = 24;

class PieceReader {
  readonly pieces: Piece[] = [];
  private readonly inRunningText: Set<PageNode>;
  private open: Piece | null = null;
  private depth = 0;
  private gap: number = GAP.line;
  private link: PageNode | null = null;
  private column = -1;
  private preformatted: boolean;

  constructor(private readonly page: Page) {
    this.inRunningText = elementsInRunningText(page.tree);
    this.preformatted = page.kind === 'text';
    this.readChildren(page.tree.body, page.tree.body, new Path());
    this.close();
    const latest = new Map<string, number>();
    this.pieces.forEach((piece, index) => {
      piece.previousAlike = latest.get(piece.path.symbol) ?? -1;
      latest.set(piece.path.symbol, index);
    });
  }

  private readChildren(parent: PageNode, owner: PageNode, path: Path): void {
    let cells = 0;
    for (const child of parent.children) {
      if (child.type === 'text') this.readText(child, owner, path);
      else if (isHidden(child) || CONTROLS.has(child.name)) continue;
      else if (this.inRunningText.has(child) || owner !== parent) this.readChildren(child, owner, path);
      else {
        const { link, column, preformatted } = this;
        if (child.name === 'td' || child.name === 'th') {
          this.column = cells;
          cells += Number(child.attr('colspan')) || 1;
        }
        this.readElement(child, path);
        this.link = link;
        this.column = column;
        this.preformatted = preformatted;
      }
    }
  }

  private readElement(element: PageNode, outer: Path): void {
    const { name } = element;
    if (name === 'br') return this.part(this.gap === GAP.line ? GAP.blankLine : GAP.line);
    if (name === 'hr') return this.part(GAP.rule);
    const path = outer.child(name, stepOf(element));
    if (name === 'img') return this.readImage(element, path);
    const gap = name === 'p' ? GAP.blankLine : isBlock(element) ? GAP.line : GAP.none;
    if (gap) this.part(gap);
    if (name === 'a' && element.attr('href') !== undefined) this.link = element;
    if (name === 'pre') this.preformatted = true;
    if (this.page.kind === 'xml') this.readAttributes(element, path);
    const before = this.pieces.length;
    this.readChildren(element, element, path);
    if (this.pieces.length === before && this.page.kind === 'html') this.readDescription(element, path);
    if (gap) this.part(gap);
    this.depth = Math.min(this.depth, outer.depth);
  }

  private readImage(image: PageNode, path: Path): void {
    if (['width', 'height'].some((side) => Number(image.attr(side) || Infinity) <= ICON_PIXELS)) return;
    const attribute = IMAGE_SOURCES.find((name) => /^(?!data:)./.test(image.attr(name) ?? ''));
    if (attribute) this.add('image', image, path, attribute);
    this.depth = Math.min(this.depth, path.depth - 1);
  }

  /** Stars and badges are often empty elements that say what they show in an attribute. */
  private readDescription(element: PageNode, path: Path): void {
    const attribute = element.attrs.length
      ? DESCRIPTIONS.find((name) => /\d/.test(element.attr(name) ?? ''))
      : undefined;
    if (attribute && !element.closest(({ name }) => name === 'button') && element.name !== 'input')
      this.add('attribute', element, path, attribute);
  }

  private readAttributes(element: PageNode, path: Path): void {
    for (const { name, value } of element.attrs) {
      if (!value.trim() || name.startsWith('xmlns')) continue;
      this.add('attribute', element, path.child(`@${name}`, `@${name}`), name);
      this.depth = path.depth;
    }
  }

  private readText(run: PageNode, owner: PageNode, path: Path): void {
    if (!this.preformatted || !run.data.includes('\n')) return this.readRun(run, owner, path);
    linesOf(run, this.page.text).forEach((line, index) => {
      if (index) this.part(this.gap === GAP.line ? GAP.blankLine : GAP.line);
      this.readRun(line, owner, path);
    });
  }

  private readRun(run: PageNode, owner: PageNode, path: Path): void {
    const isBlank = !/\S/.test(run.data);
    if (!isBlank && this.open?.element !== owner) this.open = this.add('text', owner, path, '');
    if (!this.open) return;
    this.open.runs.push(run);
    this.open.text += run.data;
    if (!isBlank) this.depth = path.depth;
  }

  private add(kind: Piece['kind'], element: PageNode, path: Path, attribute: string): Piece {
    this.close();
    const { link, column, depth, gap } = this;
    const text = attribute ? element.attr(attribute)!.trim() : '';
    const piece = { kind, text, runs: [], attribute, element, path, link, column, depth, gap, previousAlike: -1 };
    this.pieces.push(piece);
    this.depth = path.depth;
    this.gap = GAP.none;
    return piece;
  }

  private part(gap: number): void {
    this.close();
    this.gap = Math.max(this.gap, gap);
  }

  /** Bare punctuation is dropped, and hands on what parted it from the piece before. */
  private close(): void {
    const { open } = this;
    if (!open) return;
    this.open = null;
    if (MEANINGFUL.test(open.text)) return void (open.text = collapseSpace(open.text));
    this.pieces.pop();
    this.depth = Math.min(this.depth, open.depth);
    this.gap = Math.max(this.gap, open.gap);
  }
}

/** A text node of its own for each line of a preformatted run. */
function linesOf(run: PageNode, source: string): PageNode[] {
  const written = source.slice(run.start, run.end).split('\n');
  const lines = run.data.split('\n');
  if (written.length !== lines.length) return [run];
  let start = run.start;
  return lines.map((data, index) => {
    const line = Object.assign(new PageNode('text', '#text', undefined, data), {
      start,
      end: start + written[index].length,
    });
    start = line.end + 1;
    return line;
  });
}

const piecesByTree = new WeakMap<object, Piece[]>();

/** In document order. They are kept as long as the page's tree is. */
export function piecesOf(page: Page): Piece[] {
  let pieces = piecesByTree.get(page.tree);
  if (!pieces) piecesByTree.set(page.tree, (pieces = new PieceReader(page).pieces));
  return pieces;
}
