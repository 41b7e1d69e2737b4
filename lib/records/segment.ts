/** Cuts a page's pieces into records at the occurrences of an anchor. */
import { increment, meanBy, median, mostCommon, sumBy } from '../support/collections.ts';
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

function countSymbols(pieces: Piece[], { from, to }: Range): Map<string, number> {
  const counts = new Map<string, number>();
  for (let index = from; index < to; index++) increment(counts, pieces[index].path.symbol);
  return counts;
}

export function profileOf(lists: { pieces: Piece[]; ranges: Range[] }[]): Profile {
  const profile: Profile = new Map();
  const share = 1 / sumBy(lists, ({ ranges }) => ranges.length);
  for (const { pieces, ranges } of lists) {
    for (const range of ranges) {
      for (const [symbol, count] of countSymbols(pieces, range)) {
        const shares = profile.get(symbol) ?? [];
        for (let nth = 0; nth < Math.min(count, COUNTED_REPEATS); nth++) shares[nth] = (shares[nth] ?? 0) + share;
        profile.set(symbol, shares);
      }
    }
  }
  return profile;
}

/** Dice's coefficient between a record's symbols and those that the profile expects. */
function likenessOf(pieces: Piece[], range: Range, profile: Profile, expected: number): number {
  let [shared, size] = [0, 0];
  for (const [symbol, count] of countSymbols(pieces, range)) {
    const shares = profile.get(symbol);
    for (let nth = 0; nth < Math.min(count, COUNTED_REPEATS); nth++) {
      size += weightOf(symbol);
      shared += weightOf(symbol) * (shares?.[nth] ?? 0);
    }
  }
  return (2 * shared) / (size + expected);
}

export const isHeading = ({ path, link }: Piece): boolean => !link && (path.heading || path.marks.includes('<b>'));

/** Cuts off what follows a record without belonging to it: a footer, or the heading of the next section. */
function trimmed(pieces: Piece[], { from, to }: Range, depth: number, profile: Profile, isLast: boolean): Range {
  const counts = new Map<string, number>();
  for (let index = from; index < to; index++) {
    const piece = pieces[index];
    const nth = Math.min(counts.get(piece.path.symbol) ?? 0, COUNTED_REPEATS - 1);
    increment(counts, piece.path.symbol);
    if (index === from || piece.depth > depth || !piece.gap) continue;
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
    if (likeness >= INNER_LIKENESS && !isHeaderRow(pieces, range, profile)) runs.at(-1)!.push({ ...range, likeness });
    if (isLast) runs.push([]);
  }
  const kept = runs
    .map((run) => withoutOddEnds(withoutPagers(run, pieces), pieces, profile))
    .filter((run) => meanBy(run, ({ likeness }) => likeness) >= EDGE_LIKENESS);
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
  return meanBy(pieces.slice(from, to), ({ path }) => profile.get(path.symbol)?.[0] ?? 0) < 0.7;
}

/** A record at either end may lack fields, but a pager or a count of results has others in their place. */
function withoutOddEnds(run: Segment[], pieces: Piece[], profile: Profile): Segment[] {
  const usual = median(run.map(({ likeness }) => likeness));
  const isForeign = ({ path, kind }: Piece) => kind === 'text' && (profile.get(path.symbol)?.[0] ?? 0) < FOREIGN_SHARE;
  const fits = ({ from, to, likeness }: Segment) =>
    likeness >= EDGE_LIKENESS && (likeness >= usual - ODD_MARGIN || !pieces.slice(from, to).some(isForeign));
  return run.slice(Math.max(0, run.findIndex(fits)), run.findLastIndex(fits) + 1);
}
