import { areOneLayout } from '../frequency/layouts.ts';
import { computeSpectrum, sampleByBytes } from '../frequency/spectrum.ts';
import type { PeakPart, Spectrum } from '../frequency/types.ts';
import type { Page } from '../page/page.ts';
import { maxBy } from '../support/collections.ts';
import { sample } from '../support/random.ts';
import type { Run } from '../support/run.ts';
import { holdsPick, pickOf, type PeakPick } from './pick.ts';
import { textsOf } from '../frequency/texts.ts';

export interface Suggestion {
  picks: PeakPick[];
  /** How many pages were counted to find them. */
  pagesCounted: number;
}

const SAMPLE_BYTES = 1.5e6;
const [LEAST_SAMPLE, MOST_SAMPLE] = [12, 300];
/** This many pages are checked for a template that the sample missed. */
const CHECKED_PAGES = 300;
const MOST_ROUNDS = 4;
/** Records make up a page when they weigh this much beside its frame. Lesser ones are menus and the like. */
const RECORD_SHARE = 0.4;

const weightOf = (part: PeakPart): number => part.f * part.size;

function mainRecords(layout: PeakPart, parts: PeakPart[]): PeakPart[] {
  const records = parts.filter(
    (part) => part.kind === 'record' && part.of === layout.f && part.pageCount > layout.pageCount / 2,
  );
  const main = maxBy(records, weightOf);
  return main && weightOf(main) >= RECORD_SHARE * weightOf(layout) ? [main] : [];
}

const partsOf = ({ peaks }: Spectrum): PeakPart[] => peaks.flatMap((peak) => peak.parts);

const sampleOf = (pages: readonly Page[]): Page[] =>
  sampleByBytes(sample(pages, MOST_SAMPLE), SAMPLE_BYTES, LEAST_SAMPLE);

function defaultPicks(parts: PeakPart[]): PeakPick[] {
  const layouts = parts.filter((part) => part.kind === 'page');
  const records = layouts.flatMap((layout) => mainRecords(layout, parts)).sort((a, b) => weightOf(b) - weightOf(a));
  // A page has one main list: beside a weightier one, another is its menu.
  const foremost = records.filter(
    (part, rank) => !records.slice(0, rank).some((other) => other.pages.includes(part.pages[0])),
  );
  return [...layouts, ...foremost].map((part) => pickOf({ ...part, site: undefined }));
}

/** The peaks of one site that are picked by default: each layout's, and that of the records that fill it. */
export async function suggestPicks(pages: readonly Page[], { signal }: Run = {}): Promise<Suggestion> {
  const suggestion: Suggestion = { picks: [], pagesCounted: 0 };
  let left = pages;
  for (let round = 0; round < MOST_ROUNDS && left.length > 1; round++) {
    const counted = sampleOf(left);
    const siteOf = round === 0 ? () => 'site' : undefined;
    const picks = defaultPicks(partsOf(await computeSpectrum(counted, { signal, siteOf, threads: 1 })));
    suggestion.picks.push(...picks);
    suggestion.pagesCounted += counted.length;
    if (!picks.length || counted.length === left.length) break;
    const missed: Page[] = [];
    for (const [page, text] of textsOf(sample(left, CHECKED_PAGES, round + 2), { signal }))
      if (!picks.some((pick) => pick.kind === 'page' && holdsPick(text, pick))) missed.push(page);
    left = missed;
  }
  return suggestion;
}

/** The same without counting again, if the spectrum of all pages shows the site's one layout. */
export function suggestFrom(spectrum: Spectrum, site: string, pages: readonly Page[]): Suggestion | undefined {
  const parts = partsOf(spectrum).filter((part) => part.site === site);
  const [layout, another] = parts.filter((part) => part.kind === 'page');
  if (another || layout?.pageCount !== pages.length) return undefined;
  if (!areOneLayout(Array.from(textsOf(sampleOf(pages)), ([, text]) => text))) return undefined;
  return { picks: defaultPicks(parts), pagesCounted: pages.length };
}
