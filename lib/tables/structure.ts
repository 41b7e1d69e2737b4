/** Finds a data table's headers and section rows, and which way it runs. */
import { countAll, maxBy, meanBy, unique } from '../support/collections.ts';
import { isNameLabel } from './attribute-names.ts';
import { slotsOf, type Layout } from './layout.ts';
import { bareText, fillsColumn, type Direction, type Structure, type TableCell } from './table.ts';

type Line = (TableCell | undefined)[];

const MOST_HEADER_LINES = 4;
/** How many lines of the body are looked at to judge the rest. */
const SAMPLED_LINES = 40;
const LONGEST_LABEL = 60;

/** `tints` gives each cell's colours and classes, by which headers are told from values where nothing else does. */
export function findStructure(layout: Layout<TableCell>, tints: Map<TableCell, string>, forced?: Direction): Structure {
  const slots = slotsOf(layout);
  const used = [...Array(layout.width).keys()].filter((column) =>
    slots.some((row) => row[column]?.column === column && row[column].text),
  );
  const sectionRows = [...slots.keys()].filter((row) => isSection(slots[row], used));
  const isSectionRow = new Set(sectionRows);
  const rows = [...slots.keys()].filter((row) => !isSectionRow.has(row) && slots[row].some((cell) => cell?.text));
  // A column in which only section titles start is an indent.
  const columns = used.filter((column) => rows.some((row) => fillsColumn(slots[row][column], column)));
  const byRow = rows.map((row) => columns.map((column) => slots[row][column]));
  const byColumn = columns.map((_, index) => byRow.slice(0, SAMPLED_LINES).map((line) => line[index]));

  if (forced !== 'rows' && isFolded(byColumn)) {
    const headerColumns = columns.filter((_, index) => index % 2 === 0);
    return { direction: 'columns', headerRows: [], headerColumns, sectionRows, folded: true };
  }

  let top = markedHeaders(byRow, tints);
  let left = markedHeaders(
    byColumn.map((line) => line.slice(top)),
    tints,
  );
  const direction = forced ?? findDirection(byRow, byColumn, top, left);
  // Attributes must be named somewhere. Entities need not be, where the page is about one.
  if (direction === 'rows')
    top ||= Number(byRow.length > 1 && looksLikeLabels(byRow[0]) && !byRow[0].some((cell) => cell?.links));
  else left ||= 1;
  if (
    direction === 'columns' &&
    (isCornerBlank(byRow) || (columns.length > left + 1 && !byRow.some(([label]) => isNameLabel(bareText(label)))))
  )
    top ||= 1;
  top = withSubheaders(byRow, top);
  left = withSubheaders(
    byColumn.map((line) => line.slice(top)),
    left,
  );

  const headerTexts = new Set(byRow.slice(0, top).map(textsOf));
  const headerRows = rows.filter((_, index) => index < top || headerTexts.has(textsOf(byRow[index])));
  return { direction, headerRows, headerColumns: columns.slice(0, left), sectionRows };
}

const textsOf = (line: Line) => line.map(bareText).join('\n');
const filledOf = (line: Line) => unique(line).filter((cell): cell is TableCell => Boolean(cell?.text));
const isCornerBlank = (lines: Line[]) =>
  lines.length > 1 && !lines[0][0]?.text && lines[0].slice(1).every((cell) => cell?.text);

/** Label, value, label, value: the labels are all marked in one way, and no value is. */
function isFolded(byColumn: Line[]): boolean {
  if (byColumn.length < 4 || byColumn.length % 2) return false;
  const marks = [
    (cell: TableCell) => cell.heading,
    (cell: TableCell) => cell.bold,
    (cell: TableCell) => /[:：]$/.test(bareText(cell)),
  ];
  const ownCells = byColumn.map((line, index) =>
    filledOf(line.filter((cell, row) => cell !== byColumn[index - 1]?.[row])),
  );
  return marks.some((isMarked) =>
    ownCells.every((cells, index) =>
      index % 2 ? !cells.some(isMarked) : cells.every(isMarked) && looksLikeLabels(cells),
    ),
  );
}

/** One cell across the table, or a lone heading at the start of a short row. */
function isSection(row: Line, columns: number[]): boolean {
  const filled = filledOf(row);
  if (filled.length !== 1 || columns.length < 2 || filled[0].rowSpan > 1 || row[columns[0]] !== filled[0]) return false;
  return columns.every((column) => row[column] === filled[0] || !row[column]);
}

/** How many lines at the start are set off from the rest: as `th`, in bold or by their colour. */
function markedHeaders(lines: Line[], tints: Map<TableCell, string>): number {
  const last = lines.slice(1, SAMPLED_LINES).slice(-Math.ceil(lines.length / 2));
  const marks = [
    (cell: TableCell) => cell.heading && 'heading',
    (cell: TableCell) => cell.bold && 'bold',
    (cell: TableCell) => tints.get(cell),
  ];
  for (const markOf of marks) {
    const commonMark = (line: Line) => {
      const found = unique(filledOf(line).map(markOf));
      return found.length === 1 ? found[0] : undefined;
    };
    const mark = commonMark(lines[0] ?? []);
    if (!mark) continue;
    const count = lines.findIndex((line) => commonMark(line) !== mark);
    // Stripes come back; a header's colour does not, or seldom.
    const returns = last.filter(
      (line, index) => lines.length - last.length + index >= count && commonMark(line) === mark,
    ).length;
    if (count > 0 && count <= MOST_HEADER_LINES && (mark === 'heading' || returns <= last.length / 5)) return count;
  }
  return 0;
}

/** A header that spans several lines across has their own names on the line below. */
function withSubheaders(lines: Line[], count: number): number {
  const splits = (upper: Line, lower: Line) =>
    upper.some((cell, index) => cell?.text && cell === upper[index + 1] && lower[index] !== lower[index + 1]) &&
    upper.some((cell, index) => cell && (cell === lower[index] || (!cell.text && !lower[index]?.text)));
  while (count > 0 && count < Math.min(MOST_HEADER_LINES, lines.length - 1) && splits(lines[count - 1], lines[count]))
    count++;
  return count;
}

/** Short, wordy and mostly different. A label may come again under another heading. */
function looksLikeLabels(line: Line): boolean {
  const texts = filledOf(line).map(bareText);
  const isLabel = (text: string) => text.length <= LONGEST_LABEL && !/^\P{L}*$|^\p{Sc}?\d|@/u.test(text);
  return (
    texts.length >= line.length / 2 &&
    unique(texts).length >= texts.length / 2 &&
    meanBy(texts, (text) => Number(isLabel(text))) > 0.8
  );
}

function findDirection(byRow: Line[], byColumn: Line[], top: number, left: number): Direction {
  const firstColumn = byColumn[0]?.slice(top) ?? [];
  if (meanBy(filledOf(firstColumn), (cell) => Number(/[:：]$/.test(bareText(cell)))) > 0.5) return 'columns';
  if (left && !top) return 'columns';
  const [firstRow, firstValue] = [top || 1, left || 1];
  const downColumns = coherence(byColumn.slice(firstValue).map((line) => line.slice(firstRow)));
  const alongRows = coherence(byRow.slice(firstRow, SAMPLED_LINES).map((line) => line.slice(firstValue)));
  const hasLabelColumn = looksLikeLabels(firstColumn);

  if (byColumn.length - firstValue === 1) {
    // With one column of values, only their sameness says that they are one attribute of many entities.
    const isGeneric = /^(value|details?|specs?|specifications?|値|内容|仕様)$/i.test(bareText(byRow[0]?.at(-1)));
    if (top)
      return isGeneric ||
        (hasLabelColumn && (isCornerBlank(byRow) || isNameLabel(bareText(byRow[0][0]))) && downColumns < 0.5)
        ? 'columns'
        : 'rows';
    const isWords = meanBy(byRow, (row) => Number(lookOf(bareText(row.at(-1))) === 'words')) > 0.5;
    return hasLabelColumn && (isWords || downColumns < 0.75 || byRow.length < 3) ? 'columns' : 'rows';
  }
  return hasLabelColumn && alongRows > downColumns + 0.1 ? 'columns' : 'rows';
}

/** The values of one attribute look alike. This is the mean share of a line's cells that have its commonest look. */
function coherence(lines: Line[]): number {
  const judged = lines
    .map((line) => line.filter((cell) => cell?.text).map((cell) => lookOf(bareText(cell))))
    .filter((looks) => looks.length > 1);
  return meanBy(judged, (looks) => ((maxBy(countAll(looks).values(), (count) => count) ?? 1) - 1) / (looks.length - 1));
}

/** A quantity by its unit, a bare number by its form, and words by their first. */
function lookOf(text: string): string {
  const quantity = /^(?:約|~|up to )?(\p{Sc}?)\s?[-+−]?(\d[\d,]*)(\.\d+)?\s?([^\s\d]{0,8})/iu.exec(text);
  if (!quantity) return /\d/.test(text) ? text.slice(0, 3).toLowerCase() : 'words';
  const [, currency, whole, fraction, unit] = quantity;
  return currency + unit.toLowerCase() || (fraction ? 'fraction' : `${whole.length} digits`);
}
