/** A data table as (attribute, entity, value), after Yuki's thesis on extracting information from web tables. */
import type { Value } from '../page/span.ts';
import { countAll, meanBy, unique } from '../support/collections.ts';
import { isNameLabel } from './attribute-names.ts';
import { slotsOf } from './layout.ts';
import { bareText, fillsColumn, type Structure, type Table, type TableCell } from './table.ts';

export interface Triple {
  attribute: string;
  entity: Value;
  value: TableCell;
  /** The title of the section row above it. */
  section?: string;
}

type Slot = TableCell | undefined;

/** A table turned so that each entity is one line of slots, whichever way it runs. */
export interface EntityLines {
  /** For each slot of a line. Empty for a slot that no header names. */
  attributes: string[];
  lines: { entity: Value; slots: Slot[]; /** For each slot. */ sections: (string | undefined)[] }[];
  /** The slots that name the entity and are no value of it. */
  naming: number[];
}

const LEVEL_SEPARATOR = ' / ';

export function triplesOf(table: Table): Triple[] {
  const { attributes, lines, naming } = entityLines(table);
  return lines.flatMap(({ entity, slots, sections }) =>
    slots.flatMap((value, index): Triple[] => {
      const isRepeat = index > 0 && value === slots[index - 1] && attributes[index] === attributes[index - 1];
      if (!value?.text || naming.includes(index) || isRepeat) return [];
      const section = sections[index];
      return [{ attribute: attributes[index] || `Column ${index + 1}`, entity, value, ...(section && { section }) }];
    }),
  );
}

export function entityLines(table: Table): EntityLines {
  const { structure } = table;
  if (!structure) return { attributes: [], lines: [], naming: [] };
  const slots = slotsOf(table);
  const sections = sectionsOf(slots, structure);
  const skipped = new Set([...structure.headerRows, ...structure.sectionRows]);
  const body = [...slots.keys()].filter((row) => !skipped.has(row) && slots[row].some((cell) => cell?.text));
  const headers = structure.headerRows.filter((row) => row < (body[0] ?? Infinity)).map((row) => slots[row]);
  const parts = { headers, rows: body.map((row) => slots[row]), sections: body.map((row) => sections[row]) };
  if (structure.folded) return lineOfPairs(table, structure, parts);
  return structure.direction === 'rows'
    ? linesOfRows(table, structure, parts)
    : linesOfColumns(table, structure, parts);
}

interface Parts {
  headers: Slot[][];
  rows: Slot[][];
  /** For each of `rows`. */
  sections: (string | undefined)[];
}

function linesOfRows(
  { width, subject }: Table,
  { headerColumns }: Structure,
  { headers, rows, sections }: Parts,
): EntityLines {
  const attributes = Array.from({ length: width }, (_, column) => labelOf(headers.map((row) => row[column])));
  const naming = headerColumns.length ? headerColumns : [keyColumn(rows, attributes)];
  const lines = rows.map((slots, index) => ({
    entity: nameOf(naming.map((column) => slots[column])) ?? subject,
    slots,
    sections: slots.map(() => sections[index]),
  }));
  return { attributes, lines, naming };
}

function linesOfColumns(
  { width, subject }: Table,
  { headerColumns }: Structure,
  { headers, rows, sections }: Parts,
): EntityLines {
  const labels = rows.map((row) => labelOf(headerColumns.map((column) => row[column])));
  const attributes = attributesOf(labels, sections);
  const nameRow = rows[labels.findIndex(isNameLabel)] as Slot[] | undefined;
  const columns = Array.from({ length: width }, (_, column) => column).filter(
    (column) => column > (headerColumns.at(-1) ?? -1) && rows.some((row) => fillsColumn(row[column], column)),
  );
  const lines = columns.map((column) => {
    const isNamed = columns.length > 1 || !headers[0]?.[0]?.text || isNameLabel(bareText(headers[0][0]));
    const header = isNamed ? nameOf(headers.map((row) => row[column])) : undefined;
    const slots = rows.map((row) =>
      (row[column]?.column ?? 0) > (headerColumns.at(-1) ?? -1) ? row[column] : undefined,
    );
    return { entity: header ?? nameOf([nameRow?.[column]]) ?? subject, slots, sections };
  });
  return { attributes, lines, naming: [] };
}

function lineOfPairs({ subject }: Table, { headerColumns }: Structure, parts: Parts): EntityLines {
  const pairs = parts.rows.flatMap((row, index) =>
    headerColumns.flatMap((column, place) => {
      const label = row[column];
      const value = row.slice(column, headerColumns[place + 1]).find((cell) => cell?.text && cell !== label);
      return label?.text && value ? { label: labelOf([label]), value, section: parts.sections[index] } : [];
    }),
  );
  const sections = pairs.map(({ section }) => section);
  const entity = nameOf([pairs.find(({ label }) => isNameLabel(label))?.value]) ?? subject;
  const attributes = attributesOf(
    pairs.map(({ label }) => label),
    sections,
  );
  return { attributes, lines: [{ entity, slots: pairs.map(({ value }) => value), sections }], naming: [] };
}

/** "Size" under Display and under Storage are two attributes. */
function attributesOf(labels: string[], sections: (string | undefined)[]): string[] {
  const uses = countAll(labels);
  return labels.map((label, index) =>
    uses.get(label)! > 1 && sections[index] ? sections[index] + LEVEL_SEPARATOR + label : label,
  );
}

function sectionsOf(slots: Slot[][], { sectionRows, headerRows }: Structure): (string | undefined)[] {
  // One above the header is the table's title.
  const starts = new Set(sectionRows.filter((row) => row > (headerRows[0] ?? -1)));
  let section: string | undefined;
  return slots.map((row, index) => (section = starts.has(index) ? bareText(row.find((cell) => cell?.text)) : section));
}

function labelOf(cells: Slot[]): string {
  return unique(cells.map((cell) => bareText(cell).replace(/\s*[:：]$/, '')).filter(Boolean)).join(LEVEL_SEPARATOR);
}

function nameOf(cells: Slot[]): Value | undefined {
  const last = cells.findLast((cell) => cell?.text);
  return last && { text: labelOf(cells), start: last.start, end: last.end };
}

/** The column that is headed as names, else the first of distinct words, so that a rank or a date is passed over. */
function keyColumn(rows: Slot[][], attributes: string[]): number {
  const named = attributes.findIndex(isNameLabel);
  if (named >= 0) return named;
  const textsOf = (column: number) => rows.map((row) => bareText(row[column]));
  const isDistinct = (column: number) => unique(textsOf(column).filter(Boolean)).length >= 0.8 * rows.length;
  const isWords = (column: number) =>
    meanBy(textsOf(column), (text) => Number(/\p{L}/u.test(text) && text.length <= 80)) >= 0.8;
  const columns = [...attributes.keys()];
  const leading = columns.slice(0, 3);
  return (
    leading.find((column) => isDistinct(column) && isWords(column)) ??
    columns.find((column) => textsOf(column).some(Boolean)) ??
    0
  );
}
