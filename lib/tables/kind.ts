/** Tells tables that hold data from tables that only arrange a page. */
import type { PageNode } from '../page/node.ts';
import { textOf } from '../page/visible-text.ts';
import { groupBy, maxBy, meanBy, median, sumBy } from '../support/collections.ts';
import { isHeadingCell, type CellContents } from './cells.ts';
import type { Layout } from './layout.ts';
import type { TableKind } from './table.ts';

export interface Verdict {
  kind: TableKind;
  reason: string;
}

const layout = (reason: string): Verdict => ({ kind: 'layout', reason });
const data = (reason: string): Verdict => ({ kind: 'data', reason });

/** A cell with this much text is a column of the page. */
const PAGE_COLUMN_CHARACTERS = 600;
/** A column whose typical cell is longer holds prose; beside links, the shorter length makes it their captions. */
const [PROSE_CHARACTERS, CAPTION_CHARACTERS] = [70, 30];
/** A cell with no more text than this is a bullet, a bar or an arrow. */
const ORNAMENT = /^[\s\p{P}\p{So}\p{Sm}]{0,2}$/u;
const LIST_MARKER = /^[([]?(?:\d{1,3}[a-z]?|[a-z]|[ivx]{1,4})[.:)\]]$|^\d[a-z]$/i;
const SAMPLED_ROWS = 60;

interface Filled extends Omit<CellContents, 'anchors' | 'superscripts'> {
  node: PageNode;
  row: number;
  column: number;
}

const isHeading = ({ node }: Filled) => isHeadingCell(node);
const isLinks = (cell: Filled) => cell.linked >= 0.6 * cell.characters;
const share = <T>(items: T[], test: (item: T) => boolean) => meanBy(items, (item) => Number(test(item)));

/** The first rule that speaks decides. `contents` goes with `cells`. */
export function judgeKind(table: PageNode, { cells }: Layout, contents: CellContents[]): Verdict {
  if (/^(presentation|none)$/i.test(table.attr('role') ?? '')) return layout('It says that it is for presentation.');
  const all: Filled[] = cells.map(({ node, row, column }, index) => {
    const { characters, linked, bold, controls, tables, furniture } = contents[index];
    return { node, row, column, characters, linked, bold, controls, tables, furniture };
  });
  const filled = all.filter(
    ({ node, characters }) => characters > 2 || (characters > 0 && !ORNAMENT.test(textOf(node))),
  );
  const rows = [...groupBy(filled, ({ row }) => row).values()];
  const wideRows = rows.filter((row) => row.length > 1);
  if (!filled.length) return layout('It holds no text.');
  if (rows.length < 2) return layout('It has one row of text.');
  if (!wideRows.length) return layout('It has one column of text.');

  const isHeaderRow = (row: Filled[]) => row.every((cell) => isHeading(cell) && !isLinks(cell));
  const isBoldRow = (row: Filled[]) => row.every((cell) => cell.bold === cell.characters && !isLinks(cell));
  const hasHeaderRow =
    wideRows.slice(0, 3).some(isHeaderRow) ||
    (wideRows.length > 2 && isBoldRow(wideRows[0]) && !wideRows.slice(1, 3).some(isBoldRow));
  const characters = sumBy(filled, (cell) => cell.characters);
  const longest = maxBy(filled, (cell) => cell.characters)!;
  if (wideRows.length < 2 && !(hasHeaderRow && rows.length > 2))
    return layout('Only one row has several cells of text.');
  if (hasHeaderRow) {
    const isMenu = wideRows.length < 8 && share(rows.slice(1).flat(), isLinks) >= 0.9;
    return isMenu ? layout('It is links under headings.') : data('It has a header row.');
  }
  if (sumBy(filled, (cell) => (cell.tables ? cell.characters : 0)) > characters / 2)
    return layout('Most of its text is in tables inside it.');
  if (share(all, (cell) => cell.controls > 0) >= 0.25) return layout('It arranges the fields of a form.');
  const isPageColumn = longest.characters > PAGE_COLUMN_CHARACTERS || longest.furniture > 0;
  if (isPageColumn && longest.characters > characters / 2 && wideRows.length < 4)
    return layout('One cell holds most of its text, like a column of the page.');

  const alike = maxBy(
    groupBy(wideRows, (row) => `${row[0].column} ${row[1].column}`).values(),
    (group) => group.length,
  )!;
  if (alike.length < 2 || (alike.length < rows.length / 3 && alike.length < 5))
    return layout('Its rows do not line up.');
  return judgeColumns(alike.slice(0, SAMPLED_ROWS)) ?? data(`${alike.length} rows have values in the same columns.`);
}

/** With no header to go by, a data table has a column of short values that say something of another column. */
function judgeColumns(rows: Filled[][]): Verdict | undefined {
  const columns = [...groupBy(rows.flat(), ({ column }) => column).values()]
    .filter((cells) => cells.length >= rows.length / 2)
    .map((cells) => {
      const texts = cells.map(({ node }) => textOf(node));
      return {
        isHeadings: cells.every(isHeading),
        isMarkers: share(texts, (text) => LIST_MARKER.test(text)) > 0.7,
        isLinks: share(cells, isLinks) > 0.6,
        isNumeric: share(texts, (text) => /\d/.test(text) && text.length < CAPTION_CHARACTERS) > 0.6,
        length: median(texts.map((text) => text.length)),
      };
    })
    .filter(({ isMarkers }) => !isMarkers);
  if (columns.length < 2) return layout('It is a list with its markers in a column of their own.');
  if (columns.every((column) => column.isLinks)) return layout('Nearly all of its cells are links.');
  if (columns.some((column) => column.isNumeric && !column.isLinks)) return undefined;
  const [first, ...others] = columns;
  if (others.every((column) => column.isLinks)) return layout('It is a menu with a label for each row of links.');
  const proseFrom = first.isLinks
    ? CAPTION_CHARACTERS
    : PROSE_CHARACTERS * (first.isHeadings || others.length > 1 ? 2 : 1);
  if (others.every((column) => column.isLinks || column.length > proseFrom))
    return layout('It sets passages of text side by side.');
  const initials = rows.flat().map(({ node }) => textOf(node).slice(0, 2).toLowerCase());
  const inOrder = share([...initials.keys()].slice(1), (index) => initials[index - 1] <= initials[index]);
  return initials.length > 8 && inOrder > 0.9 ? layout('It is one alphabetical list, folded into columns.') : undefined;
}
