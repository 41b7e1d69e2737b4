/** Lines up the pieces of records, so that a field that one record lacks shifts nothing. */
import { countAll, groupBy, maxBy, meanBy, mostCommon } from '../support/collections.ts';
import type { Piece } from './pieces.ts';
import type { Slot } from './rules.ts';
import { bareLabel, leadingLabel, looksLikeLabel, shapeOf } from './shapes.ts';

const TAGS_COMPARED = 3;
const LEAST_AFFINITY = 0;
/** With this many different numbers of lines, the lines are no fields, whatever they look like. */
const FREE_TEXT_LENGTHS = 5;
const LEAST_LABEL_SHARE = 0.03;
const MOST_SLOTS = 80;
const LONGEST_FIXED = 40;
/** Pieces past this many in a record go to the nearest slot, in any order. */
const MOST_ALIGNED = 400;

const tails = new WeakMap<object, string>();

const itemOf = ({ element }: Piece) => element.closest(({ name }) => name === 'li');

/** The slot that a piece would make by itself. */
function describe(record: Piece[], index: number): Slot {
  const piece = record[index];
  const { path, text } = piece;
  if (!tails.has(path)) tails.set(path, path.tags.split(' ').slice(-TAGS_COMPARED).join(' '));
  const before = record[index - 1];
  const isNestedItem = /\bli\b/.test(path.tags) && itemOf(piece) !== itemOf(record[0]);
  return {
    tags: tails.get(path)!,
    step: path.step,
    marks: path.marks,
    column: piece.column,
    shape: shapeOf(piece),
    startsLine: piece.gap > 0,
    fixed: leadingLabel(text) ?? (text.length <= LONGEST_FIXED && !isNestedItem ? text : undefined),
    label: before && !before.link && looksLikeLabel(before, piece) ? bareLabel(before.text) : undefined,
  };
}

const describeAll = (record: Piece[]) => record.map((_, index) => describe(record, index));
const isNamed = ({ step }: Slot) => /[.#[]/.test(step);

/** Positive if a piece may fill a slot. */
function affinity(piece: Slot, slot: Slot, byColumn: boolean): number {
  if ((piece.shape === 'image') !== (slot.shape === 'image')) return -1;
  const sameCell = byColumn && piece.column >= 0 && piece.column === slot.column;
  let score = piece.tags === slot.tags ? 3 : sameCell ? -0.5 : -3;
  if (byColumn && piece.column !== slot.column) score -= 6;
  score += piece.step === slot.step ? 1 : isNamed(piece) && isNamed(slot) ? -4.5 : 0;
  score += piece.marks === slot.marks ? 1 : -1.5;
  if (piece.shape === slot.shape) score += 1;
  if (piece.startsLine === slot.startsLine) score += 0.5;
  if (slot.fixed !== undefined) score += piece.fixed === slot.fixed ? 4 : -2;
  if (slot.label !== undefined)
    score += piece.label === slot.label ? 4 : slot.many && piece.label === undefined ? 0 : -7;
  return score;
}

/** For each piece its slot, or -1: the assignment in order with the highest total affinity. */
function align(pieces: Slot[], slots: Slot[], byColumn: boolean): number[] {
  const width = slots.length + 1;
  const length = Math.min(pieces.length, MOST_ALIGNED);
  const best = new Float32Array((length + 1) * width);
  for (let i = length - 1; i >= 0; i--) {
    for (let j = slots.length - 1; j >= 0; j--) {
      const gain = affinity(pieces[i], slots[j], byColumn);
      const matched = gain > LEAST_AFFINITY ? gain + best[(i + 1) * width + j + (slots[j].many ? 0 : 1)] : 0;
      best[i * width + j] = Math.max(matched, best[(i + 1) * width + j], best[i * width + j + 1]);
    }
  }
  const places = pieces.map(() => -1);
  for (let i = 0, j = 0; i < length && j < slots.length;) {
    const gain = affinity(pieces[i], slots[j], byColumn);
    const next = j + (slots[j].many ? 0 : 1);
    if (gain > LEAST_AFFINITY && best[i * width + j] === gain + best[(i + 1) * width + next]) {
      places[i++] = j;
      j = next;
    } else if (best[i * width + j] === best[i * width + j + 1]) j++;
    else i++;
  }
  return places;
}

/** A record's pieces by slot. One that fits nowhere in order joins the slot most like it, so no text is lost. */
export function fillSlots(record: Piece[], slots: Slot[]): Piece[][] {
  const filled = slots.map((): Piece[] => []);
  const described = describeAll(record);
  const byColumn = slots.some(({ column }) => column >= 0);
  for (const [index, place] of align(described, slots, byColumn).entries()) {
    const fit = (slot: Slot) =>
      slot.step === REST.step ? 0.1 : slot.many ? affinity(described[index], slot, byColumn) : -1;
    filled[place < 0 ? slots.indexOf(maxBy(slots, fit)!) : place]?.push(record[index]);
  }
  return filled;
}

/** Takes what a record has beyond the slots that were learnt. */
export const REST: Slot = {
  tags: '',
  step: '*',
  marks: '*',
  column: -1,
  shape: 'words',
  startsLine: false,
  many: true,
};

interface Draft {
  slot: Slot;
  members: { record: number; piece: Slot }[];
}

function summarise({ members }: Draft): Slot {
  const usual = <Key extends keyof Slot>(key: Key) => mostCommon(members.map(({ piece }) => piece[key])) as Slot[Key];
  const steady = (key: 'fixed' | 'label') => {
    const value = usual(key);
    const agreeing = members.filter(({ piece }) => piece[key] === value).length;
    return (agreeing > 1 || key === 'label') && agreeing >= 0.8 * members.length ? value : undefined;
  };
  return {
    tags: usual('tags'),
    step: usual('step'),
    marks: usual('marks'),
    column: usual('column'),
    shape: usual('shape'),
    startsLine: usual('startsLine'),
    fixed: steady('fixed'),
    label: steady('label'),
  };
}

/** Aligns records one after another, and opens a slot for each piece that finds none. */
function growSlots(records: Slot[][], byColumn: boolean): Draft[] {
  let drafts: Draft[] = [];
  for (const [record, pieces] of records.entries()) {
    const places = align(
      pieces,
      drafts.map(({ slot }) => slot),
      byColumn,
    );
    const grown: Draft[] = [];
    let next = 0;
    for (const [index, piece] of pieces.entries()) {
      while (next <= places[index]) grown.push(drafts[next++]);
      if (places[index] >= 0) grown.at(-1)!.members.push({ record, piece });
      else if (grown.length + drafts.length - next < MOST_SLOTS) {
        while (byColumn && drafts[next]?.slot.column < piece.column && !places.includes(next))
          grown.push(drafts[next++]);
        grown.push({ slot: piece, members: [{ record, piece }] });
      }
    }
    drafts = [...grown, ...drafts.slice(next)];
    // What a slot is like settles early, so it is looked at again only as its members double.
    for (const draft of drafts) if (!(draft.members.length & (draft.members.length - 1))) draft.slot = summarise(draft);
  }
  return drafts.map((draft) => ({ ...draft, slot: summarise(draft) }));
}

function countsPerRecord(drafts: Draft[]): number[] {
  return [...countAll(drafts.flatMap(({ members }) => members.map(({ record }) => record))).values()];
}

/** Whether records fill so varying a number of these slots that they must be one nested list. */
function isNestedList(kin: Draft[], areAdjacent: boolean): boolean {
  const counts = countsPerRecord(kin);
  const usual = mostCommon(counts);
  const steadiness = meanBy(counts, (count) => Number(count === usual));
  return new Set(counts).size > 2 ? steadiness < 0.8 : areAdjacent && steadiness < 1 && usual === 1;
}

/** Makes one slot of the items of a nested list, or of the lines of one text. */
function mergeRepeats(drafts: Draft[], records: number): Slot[] {
  const merged = new Set<Draft>();
  const merge = ([first, ...rest]: Draft[]) => {
    first.slot = { ...first.slot, many: true, fixed: undefined };
    for (const draft of rest) merged.add(draft);
  };
  const isFixed = ({ slot, members }: Draft) =>
    slot.fixed !== undefined && slot.shape !== 'image' && members.length >= records / 2;
  const styleOf = ({ slot }: Draft) => [slot.tags, slot.step, slot.marks, slot.column].join('|');
  for (const styled of groupBy(
    drafts.filter((draft) => !isFixed(draft)),
    styleOf,
  ).values()) {
    const kin = styled.filter(({ slot, members }, nth) => !nth || slot.label === undefined || members.length < 2);
    const isFreeText = new Set(countsPerRecord(kin)).size >= FREE_TEXT_LENGTHS;
    for (const alike of groupBy(kin, ({ slot }) => isFreeText || slot.shape.replace('prose', 'words')).values()) {
      if (isFreeText || isNestedList(alike, alike.length === 2 && drafts[drafts.indexOf(alike[0]) + 1] === alike[1]))
        merge(alike);
    }
  }
  return drafts.filter((draft) => !merged.has(draft)).map(({ slot }) => slot);
}

export function learnSlots(records: Piece[][]): Slot[] {
  // Cards in a grid start in any column, and then a column says nothing of a field.
  const byColumn = records.some((record) => record.some(({ column }) => column !== record[0].column));
  const usualSize = mostCommon(records.map(({ length }) => length))!;
  const typicalFirst = records.toSorted((a, b) => Math.abs(a.length - usualSize) - Math.abs(b.length - usualSize));
  const described = typicalFirst.map(describeAll);
  const labelUses = countAll(described.flat().map(({ label }) => label));
  for (const piece of described.flat()) {
    if (!byColumn) piece.column = -1;
    // What announces a value in one record only is a value itself, such as the term of a glossary.
    if (labelUses.get(piece.label)! < Math.max(2, LEAST_LABEL_SHARE * records.length)) piece.label = undefined;
  }
  return [...mergeRepeats(growSlots(described, byColumn), records.length), REST];
}
