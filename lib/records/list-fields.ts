/** The fields of a list's records. */
import { meanBy, mostCommon } from '../support/collections.ts';
import { sample } from '../support/random.ts';
import type { Field } from './columns.ts';
import type { ListChoice } from './list-choices.ts';
import { listReader } from './list-records.ts';
import { headerName, markupName } from './names.ts';
import type { Piece } from './pieces.ts';
import type { ListRules, Slot } from './rules.ts';
import { isHeading, type Range } from './segment.ts';
import { bareLabel } from './shapes.ts';
import { learnSlots, REST } from './slots.ts';
import type { WeighedPage } from './weights.ts';

const ALIGNED_RECORDS = 300;
const WELL_FILLED = 0.5;
const FIXED_FACTOR = 0.6;
const SECTION_MERIT = 0.6;

/** The symbol of the headings that part a list into sections. */
function sectionSymbol(pages: WeighedPage[], records: Range[][]): string | undefined {
  const between = pages.flatMap(({ pieces }, page) =>
    records[page]
      .slice(1)
      .flatMap(({ from }, index) => pieces.slice(records[page][index].to, from).findLast(isHeading) ?? []),
  );
  return mostCommon(between.map(({ path }) => path.symbol));
}

function nameOf(
  slot: Slot,
  cells: Piece[][],
  header: (piece: Piece) => string | undefined,
  isXml: boolean,
): string | undefined {
  const piece = cells.find(({ length }) => length)?.[0];
  if (slot.step === REST.step) return 'other';
  return piece && (slot.label ?? (cells[0]?.length ? header(cells[0][0]) : undefined) ?? markupName(piece, isXml));
}

export function listFields(
  pages: WeighedPage[],
  { rules: bare, records }: ListChoice,
): { list: ListRules; fields: Field[] } {
  const perPage = Math.ceil(ALIGNED_RECORDS / pages.length);
  const chosen = records.map((all) => [...all.slice(0, 1), ...sample(all.slice(1), perPage)]);
  const rows = pages.flatMap(({ pieces }, page) => chosen[page].map(({ from, to }) => pieces.slice(from, to)));
  const list = { ...bare, slots: learnSlots(rows) };
  const readers = pages.map(({ pieces }, page) => listReader(list, pieces, chosen[page]));
  const labels = new Set(list.slots.map(({ label }) => label));
  const mayBeTitle = ({ fixed, shape }: Slot) => !fixed && /words|prose|figures/.test(shape);
  const [title] = [/\bh[1-6]\b/, /\ba\b/, /\bdt\b/]
    .map((tag) => list.slots.findIndex((slot) => tag.test(slot.tags) && mayBeTitle(slot)))
    .filter((index) => index >= 0);
  const fields = list.slots.map((slot, index): Field => {
    const cells = readers.flatMap((read) => read({ slot: index }));
    const isLabel = slot.fixed !== undefined && labels.has(bareLabel(slot.fixed)) && slot.label === undefined;
    // Equal merits keep the page's order.
    const merit =
      Math.min(1, meanBy(cells, ({ length }) => Math.sign(length)) / WELL_FILLED) * (slot.fixed ? FIXED_FACTOR : 1);
    const name = nameOf(slot, cells, (piece) => headerName(piece, rows[0][0]), pages[0].page.kind === 'xml');
    const isRest = slot.step === REST.step;
    return {
      source: { slot: index },
      cells,
      name,
      guess: index === title ? 'title' : undefined,
      merit,
      isLabel,
      isRest,
    };
  });
  const section = sectionSymbol(pages, records);
  if (section === undefined) return { list, fields };
  const cells = readers.flatMap((read) => read({ section }));
  return { list, fields: [...fields, { source: { section }, cells, name: 'section', merit: SECTION_MERIT }] };
}
