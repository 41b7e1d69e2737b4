/** The fields of detail pages. Several rules may find a value; the one that holds up best over the sample gets it. */
import type { Page } from '../page/page.ts';
import { meanBy, median, unique } from '../support/collections.ts';
import type { Field } from './columns.ts';
import { dataName, markupName } from './names.ts';
import { rateSources, SampledPage, type RatedSource } from './page-sources.ts';
import type { Piece } from './pieces.ts';
import { isPiece, type Found } from './read-values.ts';
import { bareLabel, shapeOfText } from './shapes.ts';
import type { TextCounts } from './weights.ts';

const MOST_FIELDS = 90;
const LEAST_TRUST = 0.1;
/** A rule is dropped if better ones have this share of its values. */
const TAKEN_SHARE = 0.5;
/** In pieces that vary: this far below the heading, a field has half the merit. */
const HALVING_DISTANCE = 40;
const ABOVE_HEADING = 3;
const BONUS = { inTitle: 1, isTitle: 2, heading: 2, property: 0.7, money: 0.5, label: 0.8 };
const FACTORS = { crowded: 0.5, aside: 0.4, itemData: 1.2, otherData: 0.4 };

/** How likely a reader is to want it, by where it stands and how it is marked. */
function prominenceOf({ source, cells }: RatedSource, pages: SampledPage[]): number {
  if ('data' in source) {
    const isOfItem =
      /^json-ld:(?!WebPage|ItemPage|ImageObject|Organization)[^.]*(?:\.offers|\.brand|\.author|\.aggregateRating)?\.[^.]*$/.test(
        source.data,
      );
    return isOfItem ? FACTORS.itemData : FACTORS.otherData;
  }
  const firsts = cells.flatMap(([found], row) => (found ? [{ piece: found as Piece, page: pages[row] }] : []));
  const share = (test: (piece: Piece, page: SampledPage) => unknown) =>
    meanBy(firsts, ({ piece, page }) => (test(piece, page) ? 1 : 0));
  const distances = firsts.map(({ piece, page }) => page.distanceFromHeading(piece));
  const nearness =
    1 / (1 + median(distances.map((distance) => Math.max(distance, -ABOVE_HEADING * distance))) / HALVING_DISTANCE);
  const isLabelled =
    'label' in source || ('near' in source && source.offset === 1 && firsts[0].page.isCaption(source.near));
  const signs =
    1 +
    BONUS.inTitle * share((piece, page) => page.shareOfTitle(piece)) +
    BONUS.isTitle * share((piece, page) => page.shareOfTitle(piece) > 0.25) +
    BONUS.heading * share(({ path }) => /\bh1\b/.test(path.tags)) +
    BONUS.property * share(({ path }) => path.place.includes('[')) +
    BONUS.money * share(({ text }) => shapeOfText(text) === 'money') +
    BONUS.label * Number(isLabelled);
  const isCrowded = !isLabelled && share(({ path }, page) => page.byPlace.get(path.place)!.length > 3) > 0.5;
  return (
    signs *
    (0.15 + nearness) *
    (isCrowded ? FACTORS.crowded : 1) *
    (share(({ path }) => path.aside) > 0.5 ? FACTORS.aside : 1)
  );
}

function namesOf({ source, cells }: RatedSource, pages: SampledPage[]): Pick<Field, 'name' | 'guess'> {
  if ('label' in source) return { name: source.label };
  if ('data' in source) return { name: dataName(source.data) };
  const row = cells.findIndex(({ length }) => length);
  const [page, piece] = [pages[row], cells[row][0] as Piece];
  if (/\bh1\b/.test(piece.path.tags)) return { name: piece.element.attr('itemprop') ?? 'title' };
  if ('near' in source && source.offset === 1 && page.isCaption(source.near)) return { name: bareLabel(source.near) };
  return {
    name: markupName(piece, page.page.kind === 'xml'),
    guess: page.shareOfTitle(piece) > 0.25 ? 'title' : undefined,
  };
}

/** A joined text stands for its first line. */
const identityOf = (found: Found) => (isPiece(found) ? (found.runs[0] ?? found) : found);

export function pageFields(sampled: Page[], counts: TextCounts): Field[] {
  const pages = sampled.map((page) => new SampledPage(page, counts));
  const taken = new Set<object>();
  const fields: Field[] = [];
  for (const rated of rateSources(pages)) {
    const { source, cells, trust } = rated;
    const found = cells.flat().map(identityOf);
    if (trust < LEAST_TRUST || meanBy(found, (piece) => Number(taken.has(piece))) > TAKEN_SHARE) continue;
    for (const piece of found) taken.add(piece);
    const texts = cells.flatMap(([first]) => first?.text ?? []);
    const variety = pages.length === 1 ? 1 : Math.min(1, (unique(texts).length - 0.9) / Math.min(3, texts.length));
    const merit = Math.min(trust, 1) * Math.sqrt(variety) * prominenceOf(rated, pages);
    fields.push({ source, cells, merit, ...namesOf(rated, pages) });
  }
  return fields.sort((a, b) => b.merit - a.merit).slice(0, MOST_FIELDS);
}
