/** Parts a site's pages by layout, such as list pages and detail pages, and knows a layout's pages again. */
import type { Page } from '../page/page.ts';
import { countAll, groupBy, increment, maxBy, meanBy, sumBy, unique } from '../support/collections.ts';
import { sample, shuffled } from '../support/random.ts';
import { piecesOf } from './pieces.ts';
import { TextCounts, weightOf } from './weights.ts';

const SAMPLE = { pages: 40, leastPages: 8, bytes: 2.5e6, namePatterns: 5, perPattern: 3 };
const SAME_LAYOUT = 0.5;
const MANY_PLACES = 15;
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

/** By place, the weight of what the page says there. */
function massOf(page: Page, counts: TextCounts): Map<string, number> {
  const mass = new Map<string, number>();
  for (const piece of piecesOf(page)) increment(mass, piece.path.place, weightOf(piece, counts));
  return mass;
}

/** Two pages share a layout if each says most of what it says in places that the other has too. */
export function clusterLayouts(pages: Page[], counts: TextCounts): Page[][] {
  const masses = pages.map((page) => massOf(page, counts));
  const varying = pages.map((page) =>
    unique(
      piecesOf(page)
        .filter(({ text }) => !counts.isTemplate(text))
        .map(({ path }) => path.place),
    ),
  );
  const totals = masses.map((mass) => sumBy(mass.values(), (weight) => weight));
  const byWeight = (a: number, b: number) =>
    sumBy(masses[a], ([place, weight]) => (masses[b].has(place) ? weight : 0)) / totals[a];
  // A long description or review that only some pages have outweighs all else, but adds few places.
  const byCount = (a: number, b: number) =>
    varying[a].length < MANY_PLACES ? 0 : meanBy(varying[a], (place) => Number(masses[b].has(place)));
  const held = (a: number, b: number) => Math.max(byWeight(a, b), byCount(a, b));
  let clusters: number[][] = [];
  for (const page of pages.keys()) {
    const near = clusters.filter((members) =>
      members.some((other) => Math.min(held(page, other), held(other, page)) >= SAME_LAYOUT),
    );
    clusters = [...clusters.filter((members) => !near.includes(members)), [...near.flat(), page].sort((a, b) => a - b)];
  }
  return clusters.sort((a, b) => b.length - a.length).map((members) => members.map((page) => pages[page]));
}

const featuresOf = (page: Page) => new Set(piecesOf(page).flatMap(({ path, text }) => [path.place, text]));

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
  const features = featuresOf(page);
  const fit = ({ landmarks }: T) =>
    landmarks.length ? meanBy(landmarks, (landmark) => Number(features.has(landmark))) : 1;
  const best = maxBy(layouts, fit);
  return best && fit(best) >= LEAST_FIT ? best : undefined;
}
