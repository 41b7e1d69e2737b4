import type { PageNode } from '../page/node.ts';
import { isHidden } from '../page/visible-text.ts';
import type { CellContents } from './cells.ts';
import type { Verdict } from './kind.ts';
import type { Layout } from './layout.ts';

const LONGEST_TERM = 60;
const LONGEST_VALUE = 120;

/** A `dl` as two columns. A term with several descriptions spans their rows, and so does a description of several terms. */
export function layOutDefinitions(list: PageNode): Layout {
  const items = list.elements
    .flatMap((node) => (node.name === 'div' && !isHidden(node) ? node.elements : [node]))
    .filter((node) => (node.name === 'dt' || node.name === 'dd') && !isHidden(node));
  const groups: PageNode[][][] = [];
  for (const node of items) {
    if (!groups.length || (node.name === 'dt' && groups[groups.length - 1][1].length)) groups.push([[], []]);
    groups[groups.length - 1][node.name === 'dt' ? 0 : 1].push(node);
  }
  const layout: Layout = { height: 0, width: 2, cells: [] };
  for (const sides of groups) {
    const height = Math.max(sides[0].length, sides[1].length);
    for (let index = 0; index < height; index++) {
      sides.forEach((side, column) => {
        const rowSpan = index === side.length - 1 ? height - index : 1;
        if (side[index])
          layout.cells.push({ node: side[index], row: layout.height + index, column, rowSpan, columnSpan: 1 });
      });
    }
    layout.height += height;
  }
  return layout;
}

/** Whether it lists properties, and is no glossary, menu or manual. Undefined if not: such a list is no table at all. */
export function judgeDefinitions({ cells }: Layout, contents: CellContents[]): Verdict | undefined {
  const [terms, values] = [0, 1].map((column) =>
    contents.filter((cell, index) => cells[index].column === column && cell.characters),
  );
  const mostly = (side: CellContents[], test: (cell: CellContents) => boolean) =>
    side.length > 1 && side.filter(test).length >= 0.75 * side.length;
  const isProperties =
    mostly(terms, (term) => term.characters <= LONGEST_TERM && !term.linked) &&
    mostly(values, (value) => value.characters <= LONGEST_VALUE);
  return isProperties ? { kind: 'data', reason: 'It is a list of short terms and values.' } : undefined;
}
