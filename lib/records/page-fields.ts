/** The fields of detail pages. Several rules may find a value; the one that holds up best over the sample gets it. */
import type { Page } from '../page/page.ts';
import { countAll, meanBy, median, mostCommon, unique } from '../support/collections.ts';
import type { Field } from './columns.ts';
import { markupName, wordsOf } from './names.ts';
import { pageDataOf } from './page-data.ts';
import { PageIndex, styleOf } from './page-record.ts';
import type { Piece } from './pieces.ts';
import { isPiece, type Found } from './read-values.ts';
import type { Source } from './rules.ts';
import { bareLabel, shapeOfText } from './shapes.ts';
import type { TextCounts } from './weights.ts';

const OFFSETS = [1, 2, 3, -1];
const LANDMARK_SHARE = 0.3;
const LONGEST_LANDMARK = 60;
/** Text on nearly every page is no value, unless a label says so. */
const FIXED_SHARE = 0.9;
const NUMBERED_PLACES = 6;
const LEAST_FILL = 0.15;
const MOST_FIELDS = 90;
/** In pieces that vary: this far from the heading, a field has half the merit. */
const HALVING_DISTANCE = 40;

function* sourcesIn(index: PageIndex, counts: TextCounts): Generator<Source> {
  const { pieces, byLabel, byPlace, byText, page } = index;
  const varies = (piece: Piece | undefined) => piece !== undefined && counts.share(piece.text) < FIXED_SHARE;
  for (const label of byLabel.keys()) yield { label };
  for (const data of pageDataOf(page).keys()) yield { data };
  for (const [place, all] of byPlace) {
    if (all.length > 1 && all.some(varies)) yield { place };
    for (const [nth, piece] of all.slice(0, NUMBERED_PLACES).entries()) if (varies(piece)) yield { place, nth };
  }
  for (const [near, at] of byText) {
    if (counts.share(near) < LANDMARK_SHARE || near.length > LONGEST_LANDMARK) continue;
    for (const offset of OFFSETS) {
      const isClear = offset < 0 || pieces.slice(at + 1, at + offset).every(({ text }) => !counts.isTemplate(text));
      if (isClear && varies(pieces[at + offset])) yield { near, offset, step: styleOf(pieces[at + offset]) };
    }
  }
}

/** A sample page, with what tells how prominent a piece is. */
class Sampled extends PageIndex {
  readonly title: string;
  /** How many pieces that vary come before each. */
  readonly ranks = new Map<Found, number>();
  readonly labels = new Set<Found>();
  readonly headingRank: number;

  constructor(page: Page, counts: TextCounts) {
    super(page);
    this.title = pageDataOf(page).get('title')?.[0].text.toLowerCase() ?? '';
    let rank = 0;
    for (const [index, piece] of this.pieces.entries()) {
      this.ranks.set(piece, counts.isTemplate(piece.text) ? rank : rank++);
      if (this.isLabel(index)) this.labels.add(piece);
    }
    const varying = this.pieces.filter(({ text }) => !counts.isTemplate(text));
    const heading =
      varying.find(({ path }) => /\bh1\b/.test(path.tags)) ?? varying.find((piece) => this.isInTitle(piece));
    this.headingRank = heading ? this.ranks.get(heading)! : 0;
  }

  isInTitle({ text }: Found): boolean {
    return text.length > 2 && this.title.includes(text.toLowerCase());
  }
}

interface Rated {
  source: Source;
  cells: Found[][];
  /** How surely it finds one and the same field. */
  trust: number;
}

function trustOf(source: Source, cells: Found[][], pages: Sampled[], counts: TextCounts): number {
  const rows = [...cells.keys()].filter((row) => cells[row].length);
  const shapes = rows.map((row) => shapeOfText(cells[row][0].text).replace('prose', 'words'));
  const usual = mostCommon(shapes);
  const agreement = meanBy(shapes, (shape) => Number(shape === usual));
  const fill = rows.length / cells.length;
  if ('label' in source) return 1.3 * Math.sqrt(fill) * (0.5 + agreement / 2);
  const isValue = (row: number, found: Found) =>
    !pages[row].labels.has(found) && counts.share(found.text) < FIXED_SHARE;
  const purity = meanBy(rows, (row) => meanBy(cells[row], (found) => Number(isValue(row, found))));
  const base = fill * purity ** 2 * (0.5 + agreement / 2);
  if ('near' in source) return base * (source.offset === 1 ? 0.95 : 0.8) * Math.sqrt(counts.share(source.near));
  if (!('place' in source)) return base;
  const sizes = rows.map((row) => pages[row].byPlace.get(source.place)!.length);
  const steadiness = Math.max(...countAll(sizes).values()) / sizes.length;
  if (source.nth === undefined) return base * (steadiness < 0.8 && median(sizes) > 1 ? 0.78 : 0.3);
  return base * (median(sizes) === 1 ? 1 : (source.nth ? 0.5 : 0.6) + 0.35 * steadiness ** 2);
}

function prominenceOf({ source, cells }: Rated, pages: Sampled[]): number {
  const firsts = cells.flatMap(([found], row) => (found ? [{ found, page: pages[row] }] : []));
  const share = (test: (found: Found, page: Sampled) => boolean) =>
    meanBy(firsts, ({ found, page }) => Number(test(found, page)));
  if ('data' in source) return source.data.startsWith('json-ld') ? 0.9 : 0.5;
  const offsets = firsts.map(
    ({ found, page }) => (page.ranks.get(found) ?? page.headingRank + HALVING_DISTANCE) - page.headingRank,
  );
  const nearness = 1 / (1 + median(offsets.map((offset) => (offset < 0 ? -3 * offset : offset))) / HALVING_DISTANCE);
  const tagged = (pattern: RegExp) => share((found) => isPiece(found) && pattern.test(found.path.place));
  const crowd = median(
    firsts.map(({ found, page }) => (isPiece(found) ? page.byPlace.get(found.path.place)!.length : 1)),
  );
  const signs =
    1 +
    share((found, page) => page.isInTitle(found)) +
    2 * tagged(/\bh1\b/) +
    0.7 * tagged(/\[/) +
    0.5 * share(({ text }) => shapeOfText(text) === 'money') +
    ('label' in source ? 0.8 : 0);
  const isAnonymous = 'place' in source && crowd > 3;
  return (
    signs *
    (0.15 + nearness) *
    (isAnonymous ? 0.6 : 1) *
    (1 - 0.6 * share((found) => isPiece(found) && found.path.aside))
  );
}

function nameOf({ source, cells }: Rated, isXml: boolean): string | undefined {
  if ('label' in source) return source.label;
  if ('data' in source)
    return source.data === 'title'
      ? 'page title'
      : wordsOf(source.data.replace(/^json-ld:[^.]*\.|^meta:(?:og:)?/, '')).join(' ');
  const isCaption = 'near' in source && source.offset === 1 && source.near.length <= 25 && /\p{L}/u.test(source.near);
  const piece = cells.flat()[0] as Piece;
  if (/\bh1\b/.test(piece.path.tags)) return piece.element.attr('itemprop') ?? 'title';
  return isCaption ? bareLabel(source.near) : markupName(piece, isXml);
}

/** A joined text stands for its first line. */
const identityOf = (found: Found) => (isPiece(found) ? (found.runs[0] ?? found) : found);

export function pageFields(sampled: Page[], counts: TextCounts): Field[] {
  const pages = sampled.map((page) => new Sampled(page, counts));
  const seen = countAll(
    pages.flatMap((page) => unique([...sourcesIn(page, counts)].map((source) => JSON.stringify(source)))),
  );
  const least = pages.length > 3 ? 2 : 1;
  const rated = [...seen].flatMap(([key, count]): Rated[] => {
    const source = JSON.parse(key) as Source;
    if (count < ('label' in source ? least : Math.max(least, LEAST_FILL * pages.length))) return [];
    const cells = pages.map((page) => page.find(source));
    return [{ source, cells, trust: trustOf(source, cells, pages, counts) }];
  });
  const taken = new Set<object>();
  const fields: Field[] = [];
  for (const candidate of rated.filter(({ trust }) => trust > 0.1).sort((a, b) => b.trust - a.trust)) {
    const { source, cells, trust } = candidate;
    const found = cells.flat().map(identityOf);
    if (meanBy(found, (piece) => Number(taken.has(piece))) > 0.6) continue;
    for (const piece of found) taken.add(piece);
    const texts = cells.flatMap(([first]) => first?.text ?? []);
    const variety = pages.length === 1 ? 1 : Math.min(1, (unique(texts).length - 0.9) / Math.min(3, texts.length));
    const merit = Math.min(trust, 1) * Math.sqrt(variety) * prominenceOf(candidate, pages);
    fields.push({ source, cells, name: nameOf(candidate, sampled[0].kind === 'xml'), merit });
  }
  return fields.sort((a, b) => b.merit - a.merit).slice(0, MOST_FIELDS);
}
