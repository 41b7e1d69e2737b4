/** Whether pages are lists, are each about one thing, or are there to be read. */
import type { Page } from '../page/page.ts';
import { countAll, meanBy, sumBy, unique } from '../support/collections.ts';
import { sample } from '../support/random.ts';
import { findListChoices, type ListChoice } from './list-choices.ts';
import { textOfRange } from './list-records.ts';
import { pageDataOf } from './page-data.ts';
import type { Piece } from './pieces.ts';
import { isCaption, looksLikeLabel, shapeOfText } from './shapes.ts';
import { TextCounts, WeighedPage } from './weights.ts';

const JUDGED_PAGES = 8;
const LEAST_FACTS = 4;
const PROSE_LENGTH = 120;
const ITEM_TYPES = /^json-ld:(?:Product|Book|Movie|Recipe|JobPosting|Event|Restaurant|Vehicle|Car)\./;

const LEAST_COVER = 0.45;
const FEW_RECORDS = 4;
/** The score that a list needs, and how much more for each labelled fact outside it, up to a limit. */
const THRESHOLDS = {
  severalPages: { base: 0.2, perFact: 0.04, most: 0.52 },
  // One page cannot tell its menus from its data, so its list explains less of it.
  onePage: { base: 0.05, perFact: 0.02, most: 0.25 },
  // A few large blocks are as likely to be the page's sections.
  fewRecords: { base: 0.28, perFact: 0.02, most: 0.45 },
};

const thresholdOf = ({ base, perFact, most }: (typeof THRESHOLDS)['onePage'], facts: number) =>
  Math.min(most, base + perFact * facts);

const meanOver = (pages: WeighedPage[], measure: (page: WeighedPage, index: number) => number) =>
  meanBy([...pages.keys()], (index) => measure(pages[index], index));

/** The labelled values that vary, which a page about one thing has and a list has only in its records. */
function factsOf(
  { pieces, counts }: WeighedPage,
  isOutside: (index: number) => boolean,
  withCaptions = true,
): string[] {
  const labels = pieces.filter((piece, index) => {
    const value = pieces[index + 1];
    if (value?.kind !== 'text' || value.text.length > PROSE_LENGTH || counts.isTemplate(value.text)) return false;
    const announces =
      looksLikeLabel(piece, value) || (withCaptions && counts.isTemplate(piece.text) && isCaption(piece, value));
    return announces && !piece.path.aside && isOutside(index);
  });
  return unique(labels.map(({ text }) => text));
}

function outside(records: ListChoice['records'][number], length: number): (index: number) => boolean {
  const listed = new Uint8Array(length);
  for (const { from, to } of records) listed.fill(1, from, to);
  return (index) => !listed[index];
}

const declaresItem = ({ page }: WeighedPage) =>
  [...pageDataOf(page)].some(
    ([key, values]) =>
      ITEM_TYPES.test(key) && key.endsWith('.name') && key.split('.').length === 2 && values.length === 1,
  );

export function isListPage(pages: WeighedPage[], { records, score }: ListChoice): boolean {
  const covered = meanOver(
    pages,
    (page, index) => sumBy(records[index], ({ from, to }) => page.weigh(from, to)) / page.weigh(),
  );
  const facts = meanOver(pages, (page, index) => factsOf(page, outside(records[index], page.pieces.length)).length);
  if (meanOver(pages, (page) => Number(declaresItem(page))) > 0.5) return false;
  if (pages.length > 1) return covered > LEAST_COVER && score > thresholdOf(THRESHOLDS.severalPages, facts);
  return score > thresholdOf(records[0].length <= FEW_RECORDS ? THRESHOLDS.fewRecords : THRESHOLDS.onePage, facts);
}

/** The share of a page's own text that is sentences. */
function proseShare({ pieces, counts }: WeighedPage): number {
  const own = pieces.filter(({ kind, text, link }) => kind === 'text' && !link && !counts.isTemplate(text));
  const lengthOf = (some: Piece[]) => sumBy(some, ({ text }) => text.length);
  return (
    lengthOf(own.filter(({ text }) => text.length > PROSE_LENGTH || /。|\p{Ll}[.!?]$/u.test(text))) /
    (lengthOf(own) || 1)
  );
}

/** Posts are as long as their writers like; the summaries in a list are cut to a size. */
function isThread(pages: WeighedPage[], { records }: ListChoice): boolean {
  const lengths = pages
    .flatMap(({ pieces }, page) => records[page].map((record) => textOfRange(pieces, record).length))
    .sort((a, b) => a - b);
  const [short, long] = [0.1, 0.9].map((share) => lengths[Math.floor(share * lengths.length)]);
  return long > 4 * PROSE_LENGTH && long > 3 * short;
}

const hasPrice = ({ pieces, counts }: WeighedPage) =>
  pieces.some(({ text, path }) => !path.aside && shapeOfText(text) === 'money' && counts.share(text) < 0.9);

/** True of list pages and detail pages; false of articles, threads and manuals. It reads only a few of the pages. */
export function suitsRecords(all: readonly Page[]): boolean {
  const sampled = sample(all, JUDGED_PAGES);
  const counts = TextCounts.of(sampled);
  const pages = sampled.map((page) => new WeighedPage(page, counts)).filter(({ pieces }) => pieces.length);
  const isMost = (test: (page: WeighedPage) => boolean) => meanOver(pages, (page) => Number(test(page))) > 0.6;
  const [list] = findListChoices(pages, 1);
  const labels = countAll(pages.flatMap((page) => factsOf(page, () => true, false)));
  const steadyFacts = [...labels.values()].filter((count) => count >= 0.7 * pages.length).length;
  const prose = meanOver(pages, proseShare);
  if (list && isListPage(pages, list)) return !isThread(pages, list);
  return isMost(declaresItem) || isMost(hasPrice) || steadyFacts >= LEAST_FACTS || prose < 0.15;
}
