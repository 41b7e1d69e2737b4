/** Turns the chosen columns into labelled pages. */
import { commonAncestor } from '../../page/node.ts';
import type { Page } from '../../page/page.ts';
import type { Value } from '../../page/span.ts';
import { maxBy, sumBy } from '../../support/collections.ts';
import { valuesOf } from '../field-values.ts';
import type { Example, FieldValues } from '../method.ts';
import { partitionPoint } from '../sorted.ts';
import type { Candidate } from './candidates.ts';
import { sampleValues, type Profile } from './profile.ts';
import { nodeHolding, shapeOf } from './traits.ts';

const EXAMPLE_PAGES = { detail: 16, list: 3 };

/** A slot may hold more than the field. If that always had one value, only one is taught: the first of its shape. */
export function narrowed(candidate: Candidate, field: string, profile: Profile): Candidate {
  const old = profile.samples.flatMap(({ records }) => records.map((record) => sampleValues(record, field) ?? []));
  if (candidate.records || old.some(({ length }) => length > 1)) return candidate;
  const usual = profile.fields.find((known) => known.field === field)?.shapes.usual ?? [];
  const oneOf = (cell: Value[]) => [cell.find(({ text }) => usual.includes(shapeOf(text))) ?? cell[0]];
  return { ...candidate, cells: candidate.cells.map((cells) => cells.map(oneOf)) };
}

/** A field that its column lacks on a page is left unknown there, so that the learner may find it. */
export function examplesFrom(pages: readonly Page[], chosen: Map<string, Candidate>, isList: boolean): Example[] {
  const examples = pages.map((page, index) => {
    const columns = [...chosen].filter(([, { cells }]) => cells[index].length);
    const records = isList
      ? rowsOn(page, index, columns)
      : [Object.fromEntries(columns.map(([field, { cells }]) => [field, cells[index][0]]))];
    return { example: { page, records, complete: true }, fields: columns.length };
  });
  // The first pages are the remembered ones, which the columns have been checked on.
  const usable = examples.filter(({ fields }) => fields > chosen.size / 2 || fields === Math.max(1, chosen.size - 1));
  const picked = usable.slice(0, isList ? EXAMPLE_PAGES.list : EXAMPLE_PAGES.detail);
  const rare = [...chosen.values()].flatMap(({ cells }) => {
    const holders = examples.filter((_, index) => cells[index].length);
    return holders.some((holder) => picked.includes(holder)) ? [] : holders.slice(0, 1);
  });
  return [...new Set([...picked, ...rare])].map(({ example }) => example);
}

/** Records come from the rules that most columns share, or else from the fullest column. The other columns join them. */
function rowsOn(page: Page, index: number, columns: [string, Candidate][]): FieldValues[] {
  const sharing = ({ records }: Candidate) =>
    sumBy(columns, ([, other]) => Number(!!records && other.records === records));
  const fullest = Math.max(...columns.map(([, { cells }]) => cells[index].length));
  const [, base] = maxBy(columns, ([, one]) => (one.cells[index].length === fullest ? 1 + sharing(one) : 0)) ?? [];
  if (!base) return [];
  const baseField = columns.find(([, one]) => one === base)![0];
  const read = base.records?.[index].filter((record) => valuesOf(record, baseField).length);
  const anchors = base.cells[index].map(([first]) => first);
  const rows = anchors.map(() => new Map<string, Value[]>());
  for (const [field, { cells, records }] of columns) {
    const isAligned = cells[index].length === rows.length;
    rows.forEach((row, at) =>
      row.set(field, read && records === base.records ? valuesOf(read[at], field) : isAligned ? cells[index][at] : []),
    );
    if (isAligned || (read && records === base.records)) continue;
    for (const value of cells[index].flat()) rows[ownerOf(page, anchors, value)].get(field)!.push(value);
  }
  return rows.map((row) => Object.fromEntries(row));
}

/** Of the anchors on either side of a value, the one nearer to it in the tree; the earlier on a tie. */
function ownerOf(page: Page, anchors: Value[], value: Value): number {
  const next = partitionPoint(anchors, ({ start }) => start <= value.start);
  const node = nodeHolding(page, value.start);
  const sides = [next - 1, next].filter((at) => at >= 0 && at < anchors.length);
  return maxBy(sides, (at) => commonAncestor(node, nodeHolding(page, anchors[at].start)).depth)!;
}
