/** Cuts a page's pieces into records at the occurrences of an anchor. */
import { countAll, getOrSet, meanBy, median, mostCommon, sumBy } from '../support/collections.ts';
import type { Piece } from './pieces.ts';

/** The pieces `[from, to)`. */
export interface Range {
  from: number;
  to: number;
}

export interface Segment extends Range {
  /** How like the list's typical record it is, from 0 to 1. */
  likeness: number;
}

/** By symbol, the share of records that have it at least once, at least twice, and so on. */
export type Profile = Map<string, number[]>;

/** Further occurrences of a symbol in a record say nothing new. */
const COUNTED_REPEATS = 6;
const IMAGE_WEIGHT = 0.3;
const RARE_SHARE = 0.15;
const EDGE_LIKENESS = 0.55;
const SPARSE_LIKENESS = 0.45;
const USUAL_SHARE = 0.7;
const ODD_MARGIN = 0.2;
const FOREIGN_SHARE = 0.25;
const INNER_LIKENESS = 0.25;

const weightOf = (symbol: string) => (symbol.endsWith('img') ? IMAGE_WEIGHT : 1);

function shallowest(pieces: Piece[], after: number, upTo: number): number {
  let depth = Infinity;
  for (let index = after + 1; index <= upTo; index++) depth = Math.min(depth, pieces[index].depth);
  return depth;
}

/** The depth of the element whose children the records are. */
export function depthBetween(pieces: Piece[], anchors: number[]): number {
  return mostCommon(anchors.slice(1).map((anchor, index) => shallowest(pieces, anchors[index], anchor)))!;
}

/** Where the record of an anchor begins: the start of its child of the list's element, or of that line. */
function startOf(pieces: Piece[], anchor: number, previous: number, depth: number): number | undefined {
  let start: number | undefined;
  for (let index = anchor; index > previous; index--) {
    if (pieces[index].depth > depth) continue;
    if (pieces[index].gap || pieces[index].depth < depth) return index;
    start ??= index;
  }
  return start;
}

/** Each runs up to the next, or to the end of the list's element. */
export function rangesAt(pieces: Piece[], anchors: number[], depth: number): Range[] {
  const starts = anchors.flatMap((anchor, index) => startOf(pieces, anchor, anchors[index - 1] ?? -1, depth) ?? []);
  return starts.map((from, index) => {
    const limit = starts[index + 1] ?? pieces.length;
    let to = from + 1;
    while (to < limit && pieces[to].depth >= depth) to++;
    return { from, to };
  });
}

/** How many pieces with its symbol come before a piece in its record, counting no further than matters. */
function repeatsBefore(pieces: Piece[], index: number, from: number): number {
  let count = 0;
  for (let at = pieces[index].previousAlike; at >= from && count < COUNTED_REPEATS; at = pieces[at].previousAlike)
    count++;
  return count;
}

export function profileOf(lists: { pieces: Piece[]; ranges: Range[] }[]): Profile {
  const profile: Profile = new Map();
  const share = 1 / sumBy(lists, ({ ranges }) => ranges.length);
  for (const { pieces, ranges } of lists) {
    for (const { from, to } of ranges) {
      for (let index = from; index < to; index++) {
        const nth = repeatsBefore(pieces, index, from);
        const shares = getOrSet(profile, pieces[index].path.symbol, Array<number>);
        if (nth < COUNTED_REPEATS) shares[nth] = (shares[nth] ?? 0) + share;
      }
    }
  }
  return profile;
}

/** Dice's coefficient between a record's symbols and those that the profile expects. */
function likenessOf(pieces: Piece[], { from, to }: Range, profile: Profile, expected: number): number {
  let shared = 0;
  let size = 0;
  for (let index = from; index < to; index++) {
    const nth = repeatsBefore(pieces, index, from);
    if (nth === COUNTED_REPEATS) continue;
    const { kind, path } = pieces[index];
    const weight = kind === 'image' ? IMAGE_WEIGHT : 1;
    size += weight;
    shared += weight * (profile.get(path.symbol)?.[nth] ?? 0);
  }
  return (2 * shared) / (size + expected);
}

/** Whether a range has text of a kind that records seldom have. */
function hasForeignText(pieces: Piece[], { from, to }: Range, profile: Profile): boolean {
  return pieces
    .slice(from, to)
    .some(({ path, kind }) => kind === 'text' && (profile.get(path.symbol)?.[0] ?? 0) < FOREIGN_SHARE);
}

export const isHeading = ({ path, link }: Piece): boolean => !link && (path.heading || path.marks.includes('<b>'));

/** Cuts off what follows a record without belonging to it: a footer, or the heading of the next section. */
function trimmed(pieces: Piece[], { from, to }: Range, depth: number, profile: Profile, isLast: boolean): Range {
  for (let index = from + 1; index < to; index++) {
    const piece = pieces[index];
    if (piece.depth > depth || !piece.gap) continue;
    const nth = Math.min(repeatsBefore(pieces, index, from), COUNTED_REPEATS - 1);
    const isRare = (profile.get(piece.path.symbol)?.[nth] ?? 0) < RARE_SHARE;
    if (isRare && (isLast || isHeading(piece))) return { from, to: index };
  }
  return { from, to };
}

/** Runs of records that have one parent. Ranges unlike the profile, such as a header or a pager, are left out. */
export function runsOf(pieces: Piece[], ranges: Range[], depth: number, profile: Profile): Segment[][] {
  const expected = sumBy(profile, ([symbol, shares]) => weightOf(symbol) * sumBy(shares, (share) => share));
  const runs: Segment[][] = [[]];
  for (const [index, whole] of ranges.entries()) {
    const isLast = ranges[index + 1]?.from !== whole.to || pieces[whole.to].depth < depth;
    const range = trimmed(pieces, whole, depth, profile, isLast);
    const likeness = likenessOf(pieces, range, profile, expected);
    const isRecord = likeness >= INNER_LIKENESS || (likeness > 0 && !hasForeignText(pieces, range, profile));
    if (isRecord && !isHeaderRow(pieces, range, profile))
      runs.at(-1)!.push({ from: range.from, to: range.to, likeness });
    if (isLast) runs.push([]);
  }
  const isSparse = (end: Segment) => end.likeness >= SPARSE_LIKENESS && !hasForeignText(pieces, end, profile);
  const alike = runs
    .filter(({ length }) => length)
    .map((run) => between(withoutPagers(run, pieces), (end) => end.likeness >= EDGE_LIKENESS || isSparse(end)))
    .filter((run) => meanBy(run, ({ likeness }) => likeness) >= EDGE_LIKENESS);
  // A record at either end may lack fields or have more, but a pager has others in their place.
  const usual = median(alike.flat().map(({ likeness }) => likeness));
  const inner = between(
    alike.flat(),
    (end) => end.likeness >= usual - ODD_MARGIN || isSparse(end) || hasUsualFields(pieces, end, profile),
  );
  const [from, to] = [inner.at(0)?.from ?? 0, inner.at(-1)?.to ?? 0];
  const kept = alike
    .map((run) => run.filter((record) => record.from >= from && record.to <= to))
    .filter(({ length }) => length);
  const marksOf = ({ from }: Range) => pieces[from].path.marks;
  const usualMarks = mostCommon(kept.flat().map(marksOf));
  // A lone link in a box of its own is the page's heading, unless it is dressed like the records.
  return kept.filter(([first, second]) => second || first.to - first.from > 1 || marksOf(first) === usualMarks);
}

/** The same row above and below a list whose rows differ. */
function withoutPagers(run: Segment[], pieces: Piece[]): Segment[] {
  const opening = ({ from }: Range) => pieces[from].text;
  const inner = run.slice(1, -1);
  const isFramed =
    inner.length > 2 &&
    opening(run[0]) === opening(run.at(-1)!) &&
    !inner.some((record) => opening(record) === opening(run[0]));
  const isOdd = (end: Segment) => end.likeness < median(inner.map(({ likeness }) => likeness));
  return isFramed && isOdd(run[0]) && isOdd(run.at(-1)!) ? inner : run;
}

function isHeaderRow(pieces: Piece[], { from, to }: Range, profile: Profile): boolean {
  for (let index = from; index < to; index++) {
    const { path } = pieces[index];
    if (!path.heading && !path.marks.includes('<b>') && !path.tags.includes('thead')) return false;
  }
  return meanBy(pieces.slice(from, to), ({ path }) => profile.get(path.symbol)?.[0] ?? 0) < USUAL_SHARE;
}

function hasUsualFields(pieces: Piece[], { from, to }: Range, profile: Profile): boolean {
  const counts = countAll(pieces.slice(from, to).map(({ path }) => path.symbol));
  return [...profile].every(([symbol, shares]) => (shares[counts.get(symbol) ?? 0] ?? 0) < USUAL_SHARE);
}

/** From the first record that fits to the last. */
function between(run: Segment[], fits: (end: Segment) => boolean): Segment[] {
  return run.slice(Math.max(0, run.findIndex(fits)), run.findLastIndex(fits) + 1);
}
