import type { Page } from '../page/page.ts';
import { groupBy, sumBy, unique } from '../support/collections.ts';
import { shuffled } from '../support/random.ts';
import { checkpoint, type Run } from '../support/run.ts';
import { bufferOf } from './corpus-text.ts';
import { countSubstrings } from './count.ts';
import { classifyParts, type Site } from './kinds.ts';
import { findParts, type Part } from './parts.ts';
import { findSpikes, spikeAt, standsOut, strongestFirst } from './peaks.ts';
import { DEFAULT_MAX_LENGTH, MOST_MAX_LENGTH, type PeakPart, type Spectrum } from './types.ts';
import { fitZipf } from './zipf.ts';

export interface SpectrumOptions extends Run {
  /** The longest substring counted, in code points: 30 unless given. */
  maxLength?: number;
  /** By default one for a few pages, else one a core. */
  threads?: number;
  /** Frequencies to describe as peaks even if they do not stand out. */
  include?: number[];
  /** Each page's site, or null for a loose page. With it, what sites merely have in common is told from templates. */
  siteOf?: (page: Page) => string | null;
  /** Past this many bytes, 500 MB unless given, a seeded sample of at most 60 MB is counted. */
  mostBytes?: number;
}

const EXACT_BYTES = 500 * 2 ** 20;
/** Once the count cannot be exact, a small sample shows the same peaks in far less time and memory. */
const SAMPLE_BYTES = 60e6;
const MOST_PARTS = 6;
const LISTED_PAGES = 100;
const [LISTED_FRAGMENTS, FRAGMENT_BYTES, LESSER_FRAGMENT_BYTES] = [500, 60_000, 2_000];

/** Pages chosen by a fixed seed, in their order, until they would pass `mostBytes`. At least `least` of them. */
export function sampleByBytes<P extends { size: number }>(pages: readonly P[], mostBytes: number, least = 1): P[] {
  let bytes = 0;
  const chosen = new Set(shuffled(pages).filter((page, index) => (bytes += page.size) <= mostBytes || index < least));
  return pages.filter((page) => chosen.has(page));
}

function sitesOf(pages: readonly Page[], siteOf: (page: Page) => string | null): (Site | undefined)[] {
  const sites = new Map<string | null, Site>();
  for (const [name, own] of groupBy(pages, siteOf))
    if (name !== null) sites.set(name, { name, pages: own.length, certain: own.some((page) => page.kind !== 'text') });
  return pages.map((page) => sites.get(siteOf(page)));
}

/** A page template speaks for its peak, and failing that the part with the most text. */
const leadingFirst = (a: Part, b: Part): number =>
  Number(b.kind === 'page') - Number(a.kind === 'page') || b.size - a.size;

function describe(part: Part, rank: number, pages: readonly Page[]): PeakPart {
  const room = rank === 0 || part.kind === 'page' ? FRAGMENT_BYTES : LESSER_FRAGMENT_BYTES;
  let bytes = 0;
  const listed = part.fragments
    .slice(0, LISTED_FRAGMENTS)
    .filter((fragment, index) => (bytes += fragment.bytes.length) <= room || index === 0);
  return {
    f: part.f,
    kind: part.kind,
    ...(part.parent && part.kind !== 'page' && { of: part.parent.f }),
    ...(part.site !== undefined && { site: part.site }),
    pageCount: part.occurrences.size,
    pages: [...part.occurrences]
      .sort(([, a], [, b]) => b - a)
      .slice(0, LISTED_PAGES)
      .map(([page]) => pages[page].id),
    size: part.size,
    fragments: listed.map((fragment) => bufferOf(fragment.bytes).toString()),
    signature: part.probes.map((probe) => bufferOf(probe).toString()),
  };
}

/** Counts the pages' substrings, fits Zipf's law, and finds the peaks with their kinds and fragments. */
export async function computeSpectrum(allPages: readonly Page[], options: SpectrumOptions = {}): Promise<Spectrum> {
  const { maxLength = DEFAULT_MAX_LENGTH, include = [], siteOf, mostBytes = EXACT_BYTES } = options;
  if (!Number.isInteger(maxLength) || maxLength < 1 || maxLength > MOST_MAX_LENGTH)
    throw new RangeError(`maxLength must be a whole number from 1 to ${MOST_MAX_LENGTH}, not ${maxLength}`);
  const isExact = sumBy(allPages, (page) => page.size) <= mostBytes;
  const pages = isExact ? allPages : sampleByBytes(allPages, Math.min(mostBytes, SAMPLE_BYTES));
  const count = await countSubstrings(pages, { ...options, maxLength });
  checkpoint(options, 'Finding peaks', 0, 1);

  const { distinct } = count;
  const sites = siteOf && sitesOf(pages, siteOf);
  // A small site's peak may not stand out among all the pages.
  const pageCounts = unique(sites ?? []).flatMap((site) => (site?.certain ? site.pages : []));
  const asked = [...include, ...unique(pageCounts)].filter((f) => f > 1 && distinct.has(f));
  const frequencies = unique([...findSpikes(distinct).map(({ f }) => f), ...asked]);
  const parts = findParts(count, frequencies);
  classifyParts(parts, count, sites);
  const peaks = [...groupBy(parts, (part) => part.f)]
    .map(([f, own]) => ({
      ...spikeAt(distinct, f),
      parts: own
        .sort(leadingFirst)
        .filter((part, rank) => rank < MOST_PARTS || part.kind === 'page')
        .map((part, rank) => describe(part, rank, pages)),
    }))
    .filter((peak) => include.includes(peak.f) || peak.parts[0].kind === 'page' || standsOut(peak));

  const points = [...distinct].sort(([a], [b]) => a - b);
  return {
    pages: pages.length,
    totalPages: allPages.length,
    characters: sumBy(count.lengths, (length) => length),
    maxLength,
    points,
    zipf: fitZipf(points),
    peaks: peaks.sort(strongestFirst),
  };
}
