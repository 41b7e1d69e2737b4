/** Finds a page's lists and rates them: a good list covers much of the page with many records that are alike. */
import { countAll, maxBy, meanBy, sumBy } from '../support/collections.ts';
import { findRepeats } from './anchors.ts';
import { GAP, type Piece } from './pieces.ts';
import type { Anchor } from './rules.ts';
import { depthBetween, profileOf, rangesAt, runsOf, type Range, type Segment } from './segment.ts';
import { looksLikeLabel, shapeOf } from './shapes.ts';
import type { WeighedPage } from './weights.ts';

export interface Region {
  /** Any of them finds these records. */
  anchors: Anchor[];
  depth: number;
  /** Whether the records are those of one parent, where the anchor occurs under others too. */
  oneParent: boolean;
  records: Segment[];
  /** The share of the page's weight that the records hold, less deductions. */
  score: number;
}

const LUMP_COST = 0.6;
const INSPECTED_RECORDS = 20;
const INSPECTED_PIECES = 60;
/** In pieces looked at. It bounds the work on a large page, where thousands of things repeat. */
const SEARCH_BUDGET = { pieces: 5000, passes: 25, perRegion: 20 };
const FACTORS = {
  prose: 0.3,
  plainCell: 0.3,
  periodic: 0.6,
  labelled: 0.25,
  unlinked: 0.8,
  weakCut: 0.93,
  midLine: 0.6,
  tailFirst: 0.9,
};

const isMost = <T>(items: T[], test: (item: T) => boolean, share = 0.7) =>
  meanBy(items, (item) => Number(test(item))) >= share;

/** Whether a record is the same few pieces over again, as a row of cards is. */
function isPeriodic(record: Piece[]): boolean {
  const [first] = record;
  const targetOf = (piece: Piece) => piece.link?.attr('href')?.replace(/[^/?=]+/g, '');
  if (record.every(({ path }) => path === first.path)) {
    return record.length > 1 && record.every((piece) => piece.link && targetOf(piece) === targetOf(first));
  }
  const titles = record.filter(({ link, gap }) => link && gap).map(({ path }) => path);
  if (new Set(titles).size === titles.length) return false;
  const numbers = new Map(record.map(({ path }, index) => [path, index]));
  const kinds = record.map(({ path }) => numbers.get(path)!);
  const changes = kinds
    .slice(1)
    .flatMap((kind, index) => (kind === kinds[index] ? [] : kind * record.length + kinds[index]));
  const uses = countAll(changes);
  return isMost(changes, (change) => uses.get(change)! > 1, 0.6);
}

const isDescription = (piece: Piece) => !piece.link && (/\bdd$/.test(piece.path.tags) || shapeOf(piece) === 'prose');

function holdsAnotherStart([first, ...rest]: Piece[]): boolean {
  return rest.some(
    ({ path, depth, gap }) => path.symbol === first.path.symbol && depth <= first.depth && gap >= first.gap,
  );
}

/** A row of a fact sheet: the name of a property, then its value. */
function isLabelledValue(record: Piece[], page: WeighedPage, repeats: boolean): boolean {
  if (record.length < 2 || repeats || record[0].link) return false;
  const isFixed = page.counts.share(record[0].text) > 0 && /\p{L}/u.test(record[0].text);
  return (isFixed || looksLikeLabel(record[0], record[1])) && new Set(record.map(({ column }) => column)).size <= 2;
}

/** Deductions for what repeats without being a list of records, or is cut in the wrong place. */
function formFactor(page: WeighedPage, ranges: Range[]): number {
  const records = ranges
    .slice(0, INSPECTED_RECORDS)
    .map(({ from, to }) => page.pieces.slice(from, Math.min(to, from + INSPECTED_PIECES)));
  const size = meanBy(records, (record) => Math.min(record.length, 4));
  const linked = isMost(records, (record) => record.some(({ link }) => link), 0.6);
  const firstRepeats = new Set(records.map(([first]) => first.text)).size <= records.length / 2;
  const later = records.slice(1);
  const deductions = {
    prose: !linked && size < 1.5 && !/\bli\b/.test(records[0][0].path.tags),
    plainCell: size < 1.5 && !linked && later.some(([first], index) => first.column !== records[index][0].column),
    periodic: isMost(records, isPeriodic, 0.6),
    labelled: isMost(records, (record) => isLabelledValue(record, page, firstRepeats), 0.6),
    unlinked: !linked,
    weakCut: isMost(later, ([first, ...rest]) =>
      rest.some(({ depth, gap }) => depth <= first.depth && gap > first.gap),
    ),
    midLine: isMost(
      later,
      ([first]) => first.gap === GAP.none && first.path.step === first.path.tag,
      size < 1.5 ? 0.9 : 0.3,
    ),
    tailFirst: isMost(
      records,
      ([first, ...rest]) => isDescription(first) && rest.some(({ link, depth }) => link || depth <= first.depth),
    ),
  };
  // Where an anchor is optional, the records without it run into their neighbours.
  const lumped = meanBy(later, (record) => Number(holdsAnotherStart(record)));
  let factor = (1 - 0.35 / size) * (1 - LUMP_COST * Math.min(lumped, 1 - lumped + 0.1));
  for (const name of Object.keys(FACTORS) as (keyof typeof FACTORS)[]) if (deductions[name]) factor *= FACTORS[name];
  return factor;
}

const plentyOf = (records: number) => 1 - 1 / Math.max(records, 1.5);

export function scoreOf(page: WeighedPage, records: Segment[]): number {
  if (!records.length) return 0;
  const weights = records.map(({ from, to }) => page.weigh(from, to));
  // One huge record among small ones is the page's body among its furniture.
  const cap = 4 * weights.toSorted((a, b) => a - b)[(weights.length - 1) >> 1];
  const covered = sumBy(records.entries(), ([index, { likeness }]) => Math.min(weights[index], cap) * likeness);
  const density = sumBy(weights, (weight) => weight) / page.weigh(records[0].from, records.at(-1)!.to);
  return (covered / page.weigh()) * Math.sqrt(density) * plentyOf(records.length) * formFactor(page, records);
}

/** The records at an anchor's occurrences, under all their parents or the best one. */
function regionAt(page: WeighedPage, anchors: Anchor[], at: number[]): Region {
  const { pieces } = page;
  const depth = depthBetween(pieces, at);
  const regionOf = (ranges: Range[], oneParent: boolean): Region => {
    // The last range runs on to the end of the parent, so it would teach the profile whatever follows the list.
    const profile = profileOf([{ pieces, ranges: ranges.length > 1 ? ranges.slice(0, -1) : ranges }]);
    const records = runsOf(pieces, ranges, depth, profile).flat();
    // Of two, the first is the profile, so only the second says how alike they are.
    if (ranges.length === 2 && records.length === 2) records[0].likeness = records[1].likeness;
    return { anchors, depth, oneParent, records, score: scoreOf(page, records) };
  };
  const ranges = rangesAt(pieces, at, depth);
  const whole = regionOf(ranges, false);
  const parents = byParent(pieces, ranges, depth);
  if (parents.length < 2) return whole;
  const heaviest = maxBy(parents, (run) => (run.length > 1 ? page.weigh(run[0].from, run.at(-1)!.from) : 0))!;
  if (heaviest.length < 2 || page.weigh(heaviest[0].from, heaviest.at(-1)!.to) / page.weigh() < whole.score)
    return whole;
  const part = regionOf(heaviest, true);
  return part.score > whole.score ? part : whole;
}

function byParent(pieces: Piece[], ranges: Range[], depth: number): Range[][] {
  const runs: Range[][] = [];
  for (const [index, range] of ranges.entries()) {
    if (ranges[index - 1]?.to !== range.from || pieces[range.from].depth < depth) runs.push([]);
    runs.at(-1)!.push(range);
  }
  return runs;
}

/** Best first. With `mainOnly`, regions that cannot beat the best so far are not looked at. */
export function findRegions(page: WeighedPage, mainOnly: boolean): Region[] {
  const repeats = findRepeats(page.pieces)
    .filter(({ anchors, at }) => at.length > 2 || anchors[0].kind !== 'text')
    .map(({ anchors, at }) => {
      // The last record is taken to be of the usual size.
      const reach = Math.min(1, (page.weigh(at[0], at.at(-1)) * at.length) / (at.length - 1) / page.weigh());
      return { anchors, at, bound: reach * plentyOf(at.length), isText: anchors[0].kind === 'text' };
    })
    .sort((a, b) => Number(a.isText) - Number(b.isText) || b.bound - a.bound);
  const regions: Region[] = [];
  let best = 0;
  let budget = SEARCH_BUDGET.pieces + SEARCH_BUDGET.passes * page.pieces.length;
  for (const { anchors, at, bound } of repeats) {
    const cost = at.at(-1)! - at[0] + SEARCH_BUDGET.perRegion;
    if ((mainOnly && bound < best) || cost > budget) continue;
    budget -= cost;
    const region = regionAt(page, anchors, at);
    if (region.records.length > 1) regions.push(region);
    best = Math.max(best, region.score);
  }
  return regions.sort((a, b) => b.score - a.score);
}

/** The share of the larger region's pieces that both hold. */
export function overlapOf(a: Range[], b: Range[]): number {
  const size = (ranges: Range[]) => sumBy(ranges, ({ from, to }) => to - from);
  let shared = 0;
  for (let i = 0, j = 0; i < a.length && j < b.length; a[i].to < b[j].to ? i++ : j++) {
    shared += Math.max(0, Math.min(a[i].to, b[j].to) - Math.max(a[i].from, b[j].from));
  }
  return shared / Math.max(size(a), size(b), 1);
}
