/** The lists that a layout's pages have, judged over several pages at once. */
import { groupBy, maxBy, meanBy, sumBy } from '../support/collections.ts';
import { hashOf } from '../support/hash.ts';
import { sample } from '../support/random.ts';
import { candidateRuns, keptRecords, textOfRange } from './list-records.ts';
import type { Piece } from './pieces.ts';
import { findRegions, overlapOf, scoreOf, type Region } from './regions.ts';
import type { Anchor, ListRules } from './rules.ts';
import { profileOf, type Segment } from './segment.ts';
import { shapeOf } from './shapes.ts';
import type { WeighedPage } from './weights.ts';

export interface ListChoice {
  /** The same for the same list when the pages change. */
  id: string;
  /** Its slots are still to be learnt. */
  rules: ListRules;
  /** By page. */
  records: Segment[][];
  score: number;
}

const SEARCHED_PAGES = 4;
const REGIONS_A_PAGE = 14;
const ANCHORS_A_REGION = 3;
const TRIED_ANCHORS = 12;
const LEAST_SHARE = 0.02;
const SAME_LIST = 0.6;

const keyOf = ({ kind, tags, trait }: Anchor) => `${kind}|${tags}|${trait}`;

/** Words above a column of figures. */
function isPlainHeader(pieces: Piece[], [first, ...rest]: Segment[]): boolean {
  const cells = pieces.slice(first.from, first.to);
  if (rest.length < 2 || cells.length < 2 || cells.some(({ text, column }) => column < 0 || /\d/.test(text)))
    return false;
  const hasFigures = (column: number) => (record: Segment) =>
    pieces
      .slice(record.from, record.to)
      .some((piece) => piece.column === column && /^(?:money|number|figures)$/.test(shapeOf(piece)));
  return cells.some(({ column }) => rest.slice(0, 20).every(hasFigures(column)));
}

/** Menus that are built like the list, and rows at its ends that every page has. */
function templateRecords({ pieces, counts }: WeighedPage, runs: Segment[][]): string[] {
  const isFixed = ({ from, to }: Segment, least: number) =>
    pieces.slice(from, to).every(({ text }) => counts.share(text) >= least);
  const isMenu = (run: Segment[]) => meanBy(run, (record) => Number(isFixed(record, 0.8))) >= 0.8;
  const isCaptionRow = ({ from, to }: Segment) =>
    pieces.slice(from, to).every(({ link, column, text }) => column >= 0 && !link && !/\d/.test(text));
  const isFurniture = (record: Segment, end: number) =>
    isFixed(record, 0.9) && (record.likeness < 0.8 || (!end && isCaptionRow(record)));
  const hasData = !runs.every(isMenu);
  return runs
    .flatMap((run) => {
      if (hasData && isMenu(run)) return run;
      return [
        ...(isPlainHeader(pieces, run) ? [run[0]] : []),
        ...(hasData ? [run[0], run.at(-1)!].filter(isFurniture) : []),
      ];
    })
    .map((record) => textOfRange(pieces, record));
}

interface Sighting {
  page: WeighedPage;
  region: Region;
  anchor: Anchor;
}

function choiceOf(sightings: Sighting[], pages: WeighedPage[]): ListChoice {
  const { anchor, region } = maxBy(sightings, (seen) => seen.region.score)!;
  const alike = sightings.filter((seen) => seen.region.depth === region.depth);
  const profile = [...profileOf(alike.map((seen) => ({ pieces: seen.page.pieces, ranges: seen.region.records })))]
    .filter(([, shares]) => shares[0] >= LEAST_SHARE)
    .map(([symbol, shares]): [string, number[]] => [symbol, shares.map((share) => Number(share.toFixed(2)))]);
  const open: ListRules = { anchor, depth: region.depth, oneParent: false, profile, skip: [], slots: [] };
  const found = pages.map(({ pieces }) => candidateRuns(open, pieces));
  const skip = [...new Set(pages.flatMap((page, index) => templateRecords(page, found[index])))];
  const variants = alike.some((seen) => seen.region.oneParent) ? [false, true] : [false];
  const choices = variants.map((oneParent) => {
    const rules = { ...open, skip, oneParent };
    const records = pages.map(({ pieces }, index) => keptRecords(rules, pieces, found[index]));
    const score = meanBy([...pages.entries()], ([index, page]) => scoreOf(page, records[index]));
    return { id: hashOf(keyOf(anchor)).slice(0, 8), rules, records, score };
  });
  return maxBy(choices, ({ score }) => score)!;
}

/** Drops each that mostly holds what a better one does. */
function distinct<T>(ranked: T[], overlap: (a: T, b: T) => number, most: number): T[] {
  const kept: T[] = [];
  for (const item of ranked)
    if (kept.length < most && kept.every((better) => overlap(item, better) < SAME_LIST)) kept.push(item);
  return kept;
}

/** Best first: the main list, and up to `most - 1` others. */
export function findListChoices(pages: WeighedPage[], most: number): ListChoice[] {
  const sightings = sample(pages, SEARCHED_PAGES).flatMap((page) => {
    const regions = findRegions(page, most === 1);
    const others = distinct(regions, (a, b) => overlapOf(a.records, b.records), most);
    const rivals = regions.slice(0, pages.length > 1 ? REGIONS_A_PAGE : 1);
    return [...new Set([...rivals, ...others])].flatMap((region) =>
      region.anchors
        .slice(0, pages.length > 1 ? ANCHORS_A_REGION : 1)
        .map((anchor, rank) => ({ page, region, anchor, isOther: !rank && others.includes(region) })),
    );
  });
  const total = (seen: Sighting[]) => sumBy(seen, ({ region }) => region.score);
  const choices = [...groupBy(sightings, ({ anchor }) => keyOf(anchor)).values()]
    .sort((a, b) => total(b) - total(a))
    .filter((seen, rank) => rank < TRIED_ANCHORS || seen.some(({ isOther }) => isOther))
    .slice(0, TRIED_ANCHORS + most)
    .map((seen) => choiceOf(seen, pages))
    .filter(({ score }) => score > 0)
    .sort((a, b) => b.score - a.score);
  const overlap = (a: ListChoice, b: ListChoice) =>
    Math.max(...a.records.map((records, page) => overlapOf(records, b.records[page])));
  return distinct(choices, overlap, most);
}
