/** Parts a site's pages by layout, such as list pages and detail pages, and knows a layout's pages again. */
import type { Page } from '../page/page.ts';
import { countAll, groupBy, increment, maxBy, meanBy, sumBy, unique } from '../support/collections.ts';
import { sample, shuffled } from '../support/random.ts';
import { piecesOf } from './pieces.ts';
import { TextCounts, weightOf } from './weights.ts';

const SAMPLE = { pages: 40, leastPages: 8, bytes: 2.5e6, namePatterns: 5, perPattern: 3 };
const SAME_LAYOUT = 0.5;
const SAME_FRAME = 0.15;
const MANY_PLACES = 10;
const LANDMARKS_A_KIND = 12;
const LANDMARK_SHARE = 0.75;
const LEAST_FIT = 0.35;
const LONGEST_LANDMARK = 40;

/** A seeded sample, with a few pages of each common kind of name, since a site has far fewer lists than items. */
export function samplePages(pages: readonly Page[]): Page[] {
  const patternOf = ({ name }: Page) =>
    name
      .replace(/=[^&]*/g, '')
      .replace(/\d+/g, '0')
      .replace(/[^/]*(?:[-_][^/]*){2,}/g, '*');
  const kinds = [...groupBy(pages, patternOf).values()]
    .filter(({ length }) => length > 1)
    .sort((a, b) => b.length - a.length);
  const spread = kinds.slice(0, SAMPLE.namePatterns).flatMap((kind) => sample(kind, SAMPLE.perPattern));
  const chosen = new Set<Page>();
  const hashes = new Set<string>();
  let bytes = 0;
  for (const page of unique([...spread, ...shuffled(sample(pages, 2 * SAMPLE.pages))])) {
    if (
      chosen.size >= SAMPLE.pages ||
      (bytes > SAMPLE.bytes && chosen.size >= Math.max(SAMPLE.leastPages, spread.length))
    )
      break;
    const hash = hashIfReadable(page);
    // A page saved twice would make all its text look like template.
    if (hash === undefined || hashes.has(hash)) continue;
    hashes.add(hash);
    chosen.add(page);
    bytes += page.size;
  }
  return pages.filter((page) => chosen.has(page));
}

/** A page that cannot be read fails by itself when its records are asked for. */
function hashIfReadable(page: Page): string | undefined {
  try {
    return piecesOf(page).length ? page.hash : undefined;
  } catch {
    return undefined;
  }
}

/** Where a page says what it says. */
class Places {
  private readonly weights = new Map<string, number>();
  private readonly total: number;
  private readonly varying: string[];
  /** Those with a single piece, as the fields of a detail page have. */
  private readonly single: string[];

  constructor(page: Page, counts: TextCounts) {
    const pieces = piecesOf(page);
    for (const piece of pieces) increment(this.weights, piece.path.place, weightOf(piece, counts));
    const sizes = countAll(pieces.filter(({ text }) => !counts.isTemplate(text)).map(({ path }) => path.place));
    this.total = sumBy(this.weights.values(), (weight) => weight);
    this.varying = [...sizes.keys()];
    this.single = this.varying.filter((place) => sizes.get(place) === 1);
  }

  /** How much of this page has a place in another. */
  heldBy({ weights }: Places): number {
    const byWeight = sumBy(this.weights, ([place, weight]) => (weights.has(place) ? weight : 0)) / this.total;
    // A long description or review that only some pages have outweighs all else, but adds few places.
    const byCount = (places: string[]) =>
      places.length < MANY_PLACES ? 0 : meanBy(places, (place) => Number(weights.has(place)));
    return Math.max(byWeight, byCount(this.varying), byCount(this.single));
  }
}

function linkUp(places: Places[], least: number): number[][] {
  let clusters: number[][] = [];
  for (const [page, own] of places.entries()) {
    const isLike = (other: number) => own.heldBy(places[other]) >= least && places[other].heldBy(own) >= least;
    const near = clusters.filter((members) => members.some(isLike));
    clusters = [...clusters.filter((members) => !near.includes(members)), [...near.flat(), page].sort((a, b) => a - b)];
  }
  return clusters.sort((a, b) => b.length - a.length);
}

/** Two pages share a layout if each says most of what it says in places that the other has too. The largest first. */
export function clusterLayouts(pages: Page[], counts: TextCounts): Page[][] {
  const places = pages.map((page) => new Places(page, counts));
  const strict = linkUp(places, SAME_LAYOUT);
  // Free-form pages, such as job advertisements, have little in common but the frame.
  const isScattered = strict.length > Math.max(3, pages.length / 2);
  return (isScattered ? linkUp(places, SAME_FRAME) : strict).map((members) => members.map((page) => pages[page]));
}

function featuresOf(page: Page): Set<string> {
  const features = new Set<string>();
  for (const { path, text } of piecesOf(page)) {
    features.add(path.place);
    if (text.length <= LONGEST_LANDMARK) features.add(text);
  }
  return features;
}

/** The places where the layout's data stands and the fixed texts beside it: menus are the same in every layout. */
export function landmarksOf(pages: Page[], counts: TextCounts, strangers: Page[]): string[] {
  const holders = countAll(pages.flatMap((page) => [...featuresOf(page)]));
  const foreign = countAll(strangers.flatMap((page) => [...featuresOf(page)]));
  const [places, captions] = [new Map<string, number>(), new Map<string, number>()];
  for (const pieces of pages.map(piecesOf)) {
    for (const [index, piece] of pieces.entries()) {
      if (counts.isTemplate(piece.text)) continue;
      increment(places, piece.path.place, weightOf(piece, counts));
      const before = pieces[index - 1];
      if (before?.kind === 'text' && counts.isTemplate(before.text) && before.text.length <= LONGEST_LANDMARK)
        increment(captions, before.text);
    }
  }
  const best = (weights: Map<string, number>) =>
    [...weights]
      .filter(([feature]) => holders.get(feature)! >= LANDMARK_SHARE * pages.length)
      .sort((a, b) => b[1] - a[1])
      .map(([feature]) => feature);
  const isOwn = (feature: string) => (foreign.get(feature) ?? 0) <= strangers.length / 2;
  const all = [best(places), best(captions)];
  const own = all.flat().some(isOwn) ? all.map((features) => features.filter(isOwn)) : all;
  return own.flatMap((features) => features.slice(0, LANDMARKS_A_KIND));
}

/** The layout whose landmarks the page has most of, if it has enough. */
export function layoutFor<T extends { landmarks: string[] }>(layouts: T[], page: Page): T | undefined {
  if (!layouts.length) return undefined;
  const features = featuresOf(page);
  const fit = ({ landmarks }: T) =>
    landmarks.length ? meanBy(landmarks, (landmark) => Number(features.has(landmark))) : 1;
  const best = maxBy(layouts, fit);
  return best && fit(best) >= LEAST_FIT ? best : undefined;
}
