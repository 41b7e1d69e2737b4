/** What a cell says, and what it holds besides. */
import type { PageNode } from '../page/node.ts';
import { valueOf } from '../page/values.ts';
import { collapseSpace, isHidden, textOf, walkVisible } from '../page/visible-text.ts';
import type { PlacedCell } from './layout.ts';
import type { TableCell } from './table.ts';

/** Counts of what lies in a cell, from which the kind of its table is judged. */
export interface CellContents {
  characters: number;
  linked: number;
  bold: number;
  controls: number;
  tables: number;
  /** Headings, lists and forms: the furniture of a page, not of a value. */
  furniture: number;
  anchors: PageNode[];
  superscripts: PageNode[];
}

const CONTROLS = new Set(['input', 'select', 'textarea', 'button']);
const FURNITURE = new Set(['h1', 'h2', 'h3', 'ul', 'ol', 'form', 'hr', 'blockquote', 'nav', 'article', 'center']);

export function contentsOf(cell: PageNode): CellContents {
  const found: CellContents = {
    characters: 0,
    linked: 0,
    bold: 0,
    controls: 0,
    tables: 0,
    furniture: 0,
    anchors: [],
    superscripts: [],
  };
  const visit = (node: PageNode, linked: boolean, bold: boolean): void => {
    if (node.type === 'text') {
      const { length } = node.data.trim();
      found.characters += length;
      if (linked) found.linked += length;
      if (bold) found.bold += length;
      return;
    }
    if (isHidden(node)) return;
    const { name } = node;
    const isLink = name === 'a' && node.attr('href') !== undefined;
    if (isLink) found.anchors.push(node);
    else if (name === 'sup') found.superscripts.push(node);
    else if (name === 'table') found.tables++;
    else if (FURNITURE.has(name)) found.furniture++;
    else if (CONTROLS.has(name) && node.attr('type')?.toLowerCase() !== 'hidden') return void found.controls++;
    for (const child of node.children) visit(child, linked || isLink, bold || name === 'b' || name === 'strong');
  };
  visit(cell, false, false);
  return found;
}

/** "[4]", "*", "†", "※1". A bare number is a mark only if it links, since m<sup>2</sup> is none. */
const MARK = /^(?:\[[^\]]{1,20}\]|\(\w{1,2}\)|[*＊†‡§※]+\d*)+$/u;
const TRAILING_MARKS = /(?<=[\p{L}\p{N})）%])\s?([※†‡]\d{0,2})$/u;

export function isHeadingCell(node: PageNode): boolean {
  return node.name === 'th' || node.name === 'dt' || node.parent?.parent?.name === 'thead';
}

export function readCell(
  { node, row, column, rowSpan, columnSpan }: PlacedCell,
  contents: CellContents,
  source: string,
  resolve: (link: string) => string,
): TableCell {
  const { text, start, end } = valueOf(node, source) ?? { text: '', start: node.innerStart, end: node.innerStart };
  // Written out, since spreading objects here took longer than reading the text.
  const cell: TableCell = { text, start, end, row, column, rowSpan, columnSpan };
  if (isHeadingCell(node)) cell.heading = true;
  if (contents.characters && contents.bold === contents.characters) cell.bold = true;
  const marks = contents.superscripts.filter((sup) => isFootnote(sup, contents.anchors));
  const links = contents.anchors.filter(
    (anchor) => !marks.some((mark) => mark.contains(anchor) || anchor.contains(mark)),
  );
  if (links.length) cell.links = links.map((anchor) => resolve(anchor.attr('href') ?? ''));
  return Object.assign(cell, footnotesOf(node, text, marks));
}

function isFootnote(sup: PageNode, anchors: PageNode[]): boolean {
  const text = textOf(sup);
  if (MARK.test(text)) return true;
  return (
    /^\w{1,3}$/.test(text) &&
    anchors.some((link) => link.attr('href')?.includes('#') && (sup.contains(link) || sup.parent === link))
  );
}

function footnotesOf(node: PageNode, text: string, marks: PageNode[]): Pick<TableCell, 'footnotes' | 'bare'> {
  if (!marks.length) {
    const trailing = /[※†‡]/.test(text.slice(-3)) ? TRAILING_MARKS.exec(text) : null;
    return trailing ? { footnotes: [trailing[1]], bare: text.slice(0, trailing.index) } : {};
  }
  let bare = '';
  let next = 0;
  walkVisible(node, (run) => {
    while (run && next < marks.length && marks[next].lastId < run.id) next++;
    if (!run || !marks[next]?.contains(run)) bare += run ? run.data : ' ';
  });
  return { footnotes: marks.map(textOf), bare: collapseSpace(bare) };
}
