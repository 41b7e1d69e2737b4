/** The rules that could find a field of detail pages, and how far each is to be trusted. */
import type { Page } from '../page/page.ts';
import { countAll, meanBy, median, mostCommon, unique } from '../support/collections.ts';
import { pageDataOf } from './page-data.ts';
import { PageIndex, styleOf } from './page-record.ts';
import type { Piece } from './pieces.ts';
import type { Found } from './read-values.ts';
import type { Source } from './rules.ts';
import { isCaption, shapeOfText } from './shapes.ts';
import type { TextCounts } from './weights.ts';

const OFFSETS = [1, 2, 3, -1];
const LANDMARK_SHARE = 0.3;
const LONGEST_LANDMARK = 60;
/** Text on nearly every page is no value, unless a label says so. */
const FIXED_SHARE = 0.9;
const NUMBERED_PLACES = 6;
const LEAST_FILL = 0.15;
const TRUST = {
  label: 1.3,
  caption: 1.05,
  onlyItem: 1,
  nestedList: 0.9,
  landmark: 0.75,
  steadyItem: 0.85,
  item: 0.5,
  mixture: 0.3,
};

/** A sample page, with what tells how prominent a piece is. */
export class SampledPage extends PageIndex {
  private readonly title: string;
  /** How many pieces that vary come before each. */
  private readonly ranks = new Map<Found, number>();
  private readonly headingRank: number;
  readonly labels = new Set<Found>();

  constructor(
    page: Page,
    readonly counts: TextCounts,
  ) {
    super(page);
    this.title = pageDataOf(page).get('title')?.[0].text.toLowerCase() ?? '';
    let rank = 0;
    for (const [index, piece] of this.pieces.entries()) {
      this.ranks.set(piece, counts.isTemplate(piece.text) ? rank : rank++);
      if (this.isLabel(index)) this.labels.add(piece);
    }
    const varying = this.pieces.filter(({ text }) => !counts.isTemplate(text));
    const heading =
      varying.find(({ path }) => /\bh1\b/.test(path.tags)) ?? varying.find((piece) => this.shareOfTitle(piece));
    this.headingRank = heading ? this.ranks.get(heading)! : 0;
  }

  shareOfTitle({ text }: Found): number {
    return text.length > 2 && this.title.includes(text.toLowerCase()) ? text.length / this.title.length : 0;
  }

  /** In pieces that vary; negative above the heading. */
  distanceFromHeading({ runs, element, path }: Piece): number {
    // Lines that were joined stand where the first of them does.
    const piece = this.byPlace
      .get(path.place)!
      .find((other) => other.element === element && other.runs[0] === runs[0])!;
    return this.ranks.get(piece)! - this.headingRank;
  }

  varies(found: Found | undefined): boolean {
    return found !== undefined && this.counts.share(found.text) < FIXED_SHARE;
  }

  /** Whether a text of the template stands with the piece after it as a label does. */
  isCaption(text: string): boolean {
    const at = this.byText.get(text);
    return at !== undefined && isCaption(this.pieces[at], this.pieces[at + 1]);
  }

  *sources(): Generator<Source> {
    const { pieces, counts } = this;
    for (const { label } of this.byLabel.values()) yield { label };
    for (const data of pageDataOf(this.page).keys()) yield { data };
    for (const [place, all] of this.byPlace) {
      if (all.length > 1 && all.some((piece) => this.varies(piece))) yield { place };
      for (const [nth, piece] of all.slice(0, NUMBERED_PLACES).entries()) if (this.varies(piece)) yield { place, nth };
    }
    for (const [near, at] of this.byText) {
      if (near.length > LONGEST_LANDMARK || counts.share(near) < LANDMARK_SHARE) continue;
      for (const offset of OFFSETS) {
        const isClear = offset < 0 || pieces.slice(at + 1, at + offset).every(({ text }) => !counts.isTemplate(text));
        if (isClear && this.varies(pieces[at + offset])) yield { near, offset, step: styleOf(pieces[at + offset]) };
      }
    }
  }
}

export interface RatedSource {
  source: Source;
  /** What it finds on each page. */
  cells: Found[][];
  /** How surely it finds one and the same field. */
  trust: number;
}

function shapeAgreement(values: Found[]): number {
  const shapes = values.map(({ text }) => shapeOfText(text).replace('prose', 'words'));
  const usual = mostCommon(shapes);
  return meanBy(shapes, (shape) => Number(shape === usual));
}

function placeTrust(place: string, nth: number | undefined, holders: SampledPage[]): number {
  const sizes = holders.map((page) => page.byPlace.get(place)!.length);
  const steadiness = Math.max(...countAll(sizes).values()) / sizes.length;
  if (nth !== undefined)
    return median(sizes) === 1
      ? TRUST.onlyItem
      : TRUST.item + (TRUST.steadyItem - TRUST.item) * steadiness ** 2 - 0.01 * nth;
  const items = holders.flatMap((page) => page.byPlace.get(place)!.slice(0, NUMBERED_PLACES));
  // Without a name or a list's tags, one place may well hold different fields.
  const isListed = /(?:^| )(?:li|a)\b|[.#[][^ ]*$/.test(place) && median(sizes) > 2;
  return (steadiness < 0.8 || isListed) && shapeAgreement(items) >= 0.8 ? TRUST.nestedList : TRUST.mixture;
}

function trustOf(source: Source, cells: Found[][], pages: SampledPage[]): number {
  const rows = [...cells.keys()].filter((row) => cells[row].length);
  const holders = rows.map((row) => pages[row]);
  const fill = rows.length / cells.length;
  const agreement = 0.5 + shapeAgreement(rows.map((row) => cells[row][0])) / 2;
  if ('label' in source) return TRUST.label * Math.sqrt(fill) * agreement;
  const isValue = (page: SampledPage, found: Found) => Number(!page.labels.has(found) && page.varies(found));
  const purity = meanBy(rows, (row) => meanBy(cells[row], (found) => isValue(pages[row], found)));
  const base = purity ** 2 * agreement;
  if ('place' in source) return base * fill * placeTrust(source.place, source.nth, holders);
  if (!('near' in source)) return base * fill;
  if (source.offset === 1 && holders[0].isCaption(source.near))
    return TRUST.caption * base * Math.sqrt(fill * pages[0].counts.share(source.near));
  return base * fill * TRUST.landmark * (source.offset === 1 ? 1.1 : 1) * Math.sqrt(pages[0].counts.share(source.near));
}

/** The rules that enough pages suggest, the most trusted first. */
export function rateSources(pages: SampledPage[]): RatedSource[] {
  const seen = countAll(pages.flatMap((page) => unique([...page.sources()].map((source) => JSON.stringify(source)))));
  const least = pages.length > 3 ? 2 : 1;
  return [...seen]
    .flatMap(([key, count]) => {
      if (count < least) return [];
      const source = JSON.parse(key) as Source;
      if (!('label' in source) && count < LEAST_FILL * pages.length) return [];
      const cells = pages.map((page) => page.find(source));
      return { source, cells, trust: trustOf(source, cells, pages) };
    })
    .sort((a, b) => b.trust - a.trust);
}
