/** The pages that a site is learnt from, and how often each line of text recurs among them. */
import type { Page } from '../page/page.ts';
import { increment, maxBy, meanBy, sumBy } from '../support/collections.ts';
import { checkpoint, type Run } from '../support/run.ts';
import { lastingOutlineOf, type Line, type Outline } from './outline.ts';

export interface Specimen extends Outline {
  page: Page;
}

export interface Sample {
  specimens: Specimen[];
  /** By a line's key, the number of specimens that have it. */
  counts: Map<number, number>;
}

const MOST_PAGES = 64;
/** Heavy pages are sampled up to this many bytes, but never fewer of them than `FEWEST_SAMPLED`. */
const SAMPLE_BYTES = 3e6;
const FEWEST_SAMPLED = 20;
/** The sample's trees are all in memory at once. */
const MEMORY_BYTES = 60e6;
/** A line this long is a sentence. Shorter ones count for less as evidence of writing. */
const SENTENCE_SIZE = 80;
/** A page that has this share of its rare text from one other page is a copy of it. */
const COPY_SHARE = 0.85;
const RARE_SHARE = 0.25;

/** How much a line looks like writing: long, and not a link. */
export function proseOf({ size, linked }: Line): number {
  const plain = size - linked;
  return plain * (plain / size) * Math.min(1, plain / SENTENCE_SIZE);
}

/** Leaves out copies, since a reprinted story is not template. Names and order have no say in the result. */
export function sampleOf(pages: readonly Page[], run: Run): Sample {
  const chosen = spreadBySize(pages);
  const specimens = chosen.flatMap((page, done) => {
    checkpoint(run, 'Reading a sample', done, chosen.length);
    return specimenOf(page);
  });
  const byText = new Map(specimens.map((specimen) => [fingerprint(specimen), specimen]));
  const distinct = withoutCopies([...byText].sort(([a], [b]) => a - b).map(([, specimen]) => specimen));
  return { specimens: distinct, counts: countLines(distinct) };
}

/** A page that cannot be read teaches nothing here, and is reported when its own content is asked for. */
function specimenOf(page: Page): Specimen[] {
  try {
    const outline = lastingOutlineOf(page);
    return outline.lines.length && page.kind !== 'text' ? [{ ...outline, page }] : [];
  } catch {
    return [];
  }
}

function spreadBySize(pages: readonly Page[]): Page[] {
  const meanBytes = meanBy(pages, (page) => page.size);
  const wanted = Math.min(pages.length, Math.max(FEWEST_SAMPLED, SAMPLE_BYTES / meanBytes));
  const size = Math.floor(Math.min(wanted, MOST_PAGES, Math.max(1, MEMORY_BYTES / meanBytes)));
  const bySize = pages.toSorted((a, b) => a.size - b.size);
  return Array.from({ length: size }, (_, index) => bySize[Math.floor(((index + 0.5) * pages.length) / size)]);
}

function fingerprint({ lines }: Outline): number {
  return lines.reduce((hash, { key }) => (hash * 65_521 + (key >>> 0)) % 68_719_476_731, 0);
}

function countLines(specimens: Specimen[]): Map<number, number> {
  const counts = new Map<number, number>();
  for (const { lines } of specimens) for (const key of new Set(lines.map((line) => line.key))) increment(counts, key);
  return counts;
}

function withoutCopies(specimens: Specimen[]): Specimen[] {
  const counts = countLines(specimens);
  const mostRare = Math.max(2, specimens.length * RARE_SHARE);
  const firstSeenIn = new Map<number, Specimen>();
  return specimens.filter((specimen) => {
    const rare = specimen.lines.filter(({ key }) => counts.get(key)! <= mostRare);
    const borrowed = new Map<Specimen, number>();
    for (const line of rare) {
      const source = firstSeenIn.get(line.key);
      if (source) increment(borrowed, source, proseOf(line));
    }
    const most = maxBy(borrowed.values(), (prose) => prose) ?? 0;
    if (most > COPY_SHARE * sumBy(rare, proseOf)) return false;
    for (const { key } of rare) if (!firstSeenIn.has(key)) firstSeenIn.set(key, specimen);
    return true;
  });
}
