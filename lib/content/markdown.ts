/** Kept lines as Markdown, with the page's headings, lists, tables, quotations, code, emphasis and links. */
import type { BlockContent, Heading, ListItem, PhrasingContent, Table, TableCell } from 'mdast';
import { gfmTableToMarkdown } from 'mdast-util-gfm-table';
import { toMarkdown } from 'mdast-util-to-markdown';
import type { Page } from '../page/page.ts';
import { phrasing } from './markdown-inline.ts';
import { linkResolver } from '../page/metadata.ts';
import { HEADINGS, type Box, type Line, type Outline } from './outline.ts';
import { codeOf } from './text.ts';

const LANGUAGE_CLASS = /(?:^|\s)(?:language|lang|highlight)-([\w+#]+)/;
/** A cell with more lines than this lays out a page. */
const MOST_CELL_LINES = 8;
const MOST_SPANNED = 100;

export function markdownOf(page: Page, outline: Outline, kept: Line[]): string {
  return write(new BlockReader(page, outline.lines, new Set(kept)).blocks(outline.root));
}

export function markdownTitle(title: string): string {
  return write([{ type: 'heading', depth: 1, children: [{ type: 'text', value: title }] }]);
}

function write(children: BlockContent[]): string {
  const extensions = [gfmTableToMarkdown({ tablePipeAlign: false })];
  return toMarkdown({ type: 'root', children }, { bullet: '-', extensions }).trimEnd();
}

class BlockReader {
  private resolve: (link: string) => string;

  constructor(
    private page: Page,
    private lines: Line[],
    private kept: Set<Line>,
  ) {
    this.resolve = linkResolver(page);
  }

  blocks(box: Box): BlockContent[] {
    const isWhole = box.tag === 'pre' || HEADINGS.has(box.tag) || !box.children.length;
    if (isWhole && !this.linesIn(box).length) return [];
    if (box.tag === 'pre') return [{ type: 'code', lang: languageOf(box), value: codeOf(box) }];
    if (HEADINGS.has(box.tag)) {
      return [{ type: 'heading', depth: Number(box.tag[1]) as Heading['depth'], children: this.onOneLine(box) }];
    }
    if ((box.tag === 'ul' || box.tag === 'ol') && box.children.length) return this.list(box);
    const table = box.tag === 'table' && this.table(box);
    if (table) return [...box.children.filter(isCaption).flatMap((caption) => this.blocks(caption)), table];
    const children = box.children.length ? box.children.flatMap((child) => this.blocks(child)) : this.paragraphs(box);
    return box.tag === 'blockquote' && children.length ? [{ type: 'blockquote', children }] : children;
  }

  private linesIn({ from, to }: Box): Line[] {
    return this.lines.slice(from, to).filter((line) => this.kept.has(line));
  }

  private inline(line: Line): PhrasingContent[] {
    return phrasing(line, this.page.tree.nodes, this.resolve);
  }

  private onOneLine(box: Box): PhrasingContent[] {
    const space = { type: 'text', value: ' ' } as const;
    return this.linesIn(box).flatMap((line, index) => [...(index ? [space] : []), ...this.inline(line)]);
  }

  /** One `br` breaks a line, and more part paragraphs. */
  private paragraphs(box: Box): BlockContent[] {
    const paragraphs: PhrasingContent[][] = [];
    let previous: Line | undefined;
    for (const line of this.linesIn(box)) {
      const between = previous ? this.page.tree.nodes.slice(previous.last.id, line.first.id) : [];
      if (between.filter((node) => node.name === 'br').length === 1) paragraphs.at(-1)!.push({ type: 'break' });
      else paragraphs.push([]);
      for (const part of this.inline(line)) paragraphs.at(-1)!.push(part);
      previous = line;
    }
    return paragraphs.map((children) => ({ type: 'paragraph', children }));
  }

  private list(box: Box): BlockContent[] {
    const items = box.children
      .map((child): ListItem => ({ type: 'listItem', spread: false, children: this.blocks(child) }))
      .filter((item) => item.children.length);
    const start = Number(/^\d{1,8}$/.exec(box.node.attr('start') ?? '')?.[0] ?? 1);
    return items.length ? [{ type: 'list', ordered: box.tag === 'ol', start, spread: false, children: items }] : [];
  }

  /** Null for a table that is a layout, or has what a Markdown table cannot hold. */
  private table(box: Box): Table | null {
    const rows = box.children
      .flatMap((part) => (isCaption(part) ? [] : part.children))
      .filter((row) => this.linesIn(row).length);
    const fits = (cell: Box) => cell.to - cell.from <= MOST_CELL_LINES && !holdsBlocks(cell);
    const isGrid = rows.every((row) => row.tag === 'tr' && row.children.every(fits));
    if (!isGrid || rows.length < 2 || rows.every((row) => row.children.length < 2)) return null;
    const spanned: number[] = [];
    return { type: 'table', children: rows.map((row) => ({ type: 'tableRow', children: this.cells(row, spanned) })) };
  }

  /** A cell that spans is followed by blanks. `spanned` has, by column, the rows that such a cell still covers. */
  private cells(row: Box, spanned: number[]): TableCell[] {
    const boxes = new Map(row.children.map((cell) => [cell.node, cell]));
    const cells: PhrasingContent[][] = [];
    for (const element of row.node.elements) {
      while (spanned[cells.length] > 0) cells.push([]);
      const spanOf = (name: string) => Math.min(MOST_SPANNED, Math.max(1, Number(element.attr(name)) || 1));
      const cell = boxes.get(element);
      for (let column = 0; column < spanOf('colspan'); column++) {
        spanned[cells.length] = spanOf('rowspan');
        cells.push(cell && !column ? this.onOneLine(cell) : []);
      }
    }
    spanned.forEach((rows, column) => (spanned[column] = rows - 1));
    return cells.map((children) => ({ type: 'tableCell', children }));
  }
}

function isCaption({ tag }: Box): boolean {
  return tag === 'caption';
}

function holdsBlocks(box: Box): boolean {
  return box.children.some(
    (child) => child.tag === 'table' || child.tag === 'pre' || HEADINGS.has(child.tag) || holdsBlocks(child),
  );
}

function languageOf({ node }: Box): string | undefined {
  const around = [node.elements[0], node, node.parent, node.parent?.parent];
  return LANGUAGE_CLASS.exec(around.map((element) => element?.attr('class')).join(' '))?.[1];
}
