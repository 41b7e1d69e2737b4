import { z } from 'zod';
import { pagesCounted, SPECTRUM_TABLES, spectrumRows } from '../../frequency/report.ts';
import { computeSpectrum } from '../../frequency/spectrum.ts';
import type { Spectrum } from '../../frequency/types.ts';
import type { Page } from '../../page/page.ts';
import { unique } from '../../support/collections.ts';
import { InputError } from '../../support/errors.ts';
import { checkpoint } from '../../support/run.ts';
import { counted, truncate } from '../../support/strings.ts';
import { coveredBy } from '../../templates/occurrences.ts';
import { locatePick, pickSchema, type PeakPick } from '../../templates/pick.ts';
import { recordSpans } from '../../templates/record-spans.ts';
import { suggestPicks } from '../../templates/suggest.ts';
import { defineQuery, defineStep, type FitContext, type Group, type QueryContext } from '../step.ts';
import { activePicks, spectrumParams, type SpectrumModel, type SpectrumParams } from './picks.ts';

/** The model also remembers each page's site, by index into `sites`, for the queries. */
type Model = SpectrumModel & { siteOfPage: number[] };
type Context = QueryContext<SpectrumParams, Model>;

const SHOWN_LENGTH = 400;
const NAMED_PEAKS = 8;

async function suggestBySite(sites: Group[], context: FitContext): Promise<Omit<SpectrumModel, 'spectrum'>> {
  const found: Omit<SpectrumModel, 'spectrum'> = { sites: [], suggested: [] };
  for (const { name, pages } of sites) {
    checkpoint(context, 'Finding each site’s peaks', found.sites.length, sites.length);
    const { picks, pagesCounted } = await suggestPicks(pages, context);
    found.sites.push({ name, pages: pages.length, pagesCounted });
    found.suggested.push(...picks.map((pick) => ({ ...pick, site: name })));
  }
  return found;
}

function siteLookup(pages: Page[], sites: { name: string }[], siteOfPage: number[]): (page: Page) => string | null {
  const names = new Map(pages.map((page, index) => [page, sites[siteOfPage[index]]?.name]));
  return (page) => names.get(page) ?? null;
}

function checkPicked(frequencies: number[], { peaks }: Spectrum): void {
  const missing = frequencies.find((f) => !peaks.some((peak) => peak.f === f));
  if (missing === undefined) return;
  const strongest = peaks.slice(0, NAMED_PEAKS).map((peak) => peak.f);
  const hint = peaks.length ? `The strongest are at ${strongest.join(', ')}.` : 'These pages have none.';
  throw new InputError(`there is no peak at f = ${missing}. ${hint}`);
}

function headlineOf(spectrum: Spectrum, picks: PeakPick[], automatic: boolean): string {
  const where = pagesCounted(spectrum);
  if (automatic && !picks.length) return `No template: no peak marks a layout in ${where}.`;
  const picked = unique(picks.map((pick) => locatePick(pick, spectrum.peaks)?.f ?? pick.f)).length;
  return `${counted(spectrum.peaks.length, 'peak')} in ${where}; ${picked || 'none'} picked ${automatic ? 'automatically' : 'by you'}.`;
}

export default defineStep({
  version: 1,
  params: spectrumParams,
  scope: 'corpus',
  fitParams: ({ maxLength, picks }) => ({
    maxLength,
    include: picks?.filter((pick) => typeof pick === 'number') ?? [],
  }),

  async fit(pages, { maxLength, include }, context): Promise<Model> {
    const groups = context.groups.filter((group) => group.kind !== 'loose');
    const { sites, suggested } = await suggestBySite(groups, context);
    const places = new Map(groups.flatMap((group, site) => group.pages.map((page) => [page, site] as const)));
    const siteOfPage = pages.map((page) => places.get(page) ?? -1);
    const siteOf = siteLookup(pages, sites, siteOfPage);
    const spectrum = await computeSpectrum(pages, { ...context, maxLength, include, siteOf });
    checkPicked(include, spectrum);
    // A site's picks may come from a sample, in which frequencies are lower.
    const placed = suggested.map((pick) => ({ ...pick, f: locatePick(pick, spectrum.peaks)?.f ?? pick.f }));
    return { spectrum, sites, suggested: placed, siteOfPage };
  },

  report: ({ params, fitted: [{ model }], emit }) => ({
    finish() {
      const { spectrum, sites, suggested } = model;
      for (const table of ['peaks', 'spectrum'] as const)
        for (const row of spectrumRows(spectrum, table)) emit(table, row);
      return {
        headline: headlineOf(spectrum, activePicks(params, model), params.picks === null),
        summary: { spectrum, sites, suggested } satisfies SpectrumModel,
        tables: SPECTRUM_TABLES,
      };
    },
  }),

  queries: {
    /** The spectrum of one site, or of all pages again with more frequencies described. */
    recount: defineQuery(
      z.object({ site: z.string().optional(), include: z.array(z.number().int()) }),
      ({ site, include }, { params, fitted: [{ pages, model }] }: Context) => {
        const siteOf = siteLookup(pages, model.sites, model.siteOfPage);
        const own = site === undefined ? pages : pages.filter((page) => siteOf(page) === site);
        return computeSpectrum(own, { maxLength: params.maxLength, include, siteOf });
      },
    ),
    /** Where fragments lie on a page, merged, and the records that they mark. */
    tint: defineQuery(
      z.object({ page: z.string(), fragments: z.array(z.string()), records: pickSchema.optional() }),
      ({ page: id, fragments, records }, context: Context) => {
        const page = context.page(id);
        const spans = coveredBy(page.text, fragments);
        return {
          fragments: spans.map((span) => ({
            ...span,
            text: truncate(page.text.slice(span.start, span.end), SHOWN_LENGTH),
          })),
          records: records ? recordSpans(page, records) : [],
        };
      },
    ),
  },
});
