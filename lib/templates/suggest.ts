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

function mainRecords(layout: PeakPart, parts: PeakPart[]): PeakPart[] {
  const weightOf = (part: PeakPart) => part.f * part.size;
  const records = parts.filter(
    (part) => part.kind === 'record' && part.of === layout.f && part.pageCount > layout.pageCount / 2,
  );
  const main = maxBy(records, weightOf);
  return main && weightOf(main) >= RECORD_SHARE * weightOf(layout) ? [main] : [];
}

function defaultPicks({ peaks }: Spectrum): PeakPick[] {
  const parts = peaks.flatMap((peak) => peak.parts);
  const layouts = parts.filter((part) => part.kind === 'page');
  return [...layouts, ...new Set(layouts.flatMap((layout) => mainRecords(layout, parts)))].map((part) =>
    pickOf({ ...part, site: undefined }),
  );
}

/** The peaks of one site that are picked by default: each layout's, and that of the records that fill it. */
export async function suggestPicks(pages: readonly Page[], { signal }: Run = {}): Promise<Suggestion> {
  const suggestion: Suggestion = { picks: [], pagesCounted: 0 };
  let left = pages;
  for (let round = 0; round < MOST_ROUNDS && left.length > 1; round++) {
    const counted = sampleByBytes(sample(left, MOST_SAMPLE), SAMPLE_BYTES, LEAST_SAMPLE);
    const siteOf = round === 0 ? () => 'site' : undefined;
    const picks = defaultPicks(await computeSpectrum(counted, { signal, siteOf, threads: 1 }));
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
