import * as z from 'zod';
import { pagesCounted, SPECTRUM_TABLES, spectrumRows } from '../../frequency/report.ts';
import { computeSpectrum } from '../../frequency/spectrum.ts';
import type { Spectrum } from '../../frequency/types.ts';
import type { Page } from '../../page/page.ts';
import { unique } from '../../support/collections.ts';
import { InputError } from '../../support/errors.ts';
import { checkpoint, type Run } from '../../support/run.ts';
import { counted, truncate } from '../../support/strings.ts';
import { coveredBy } from '../../templates/occurrences.ts';
import { locatePick, pickSchema, type PeakPick } from '../../templates/pick.ts';
import { recordSpans } from '../../templates/record-spans.ts';
import { suggestFrom, suggestPicks } from '../../templates/suggest.ts';
import { defineQuery, defineStep, type Group, type QueryContext } from '../step.ts';
import { activePicks, spectrumParams, type SpectrumModel, type SpectrumParams } from './picks.ts';

/** The model also remembers each page's site, by index into `sites`, for the queries. */
type Model = SpectrumModel & { siteOfPage: number[] };
type Context = QueryContext<SpectrumParams, Model>;

const SHOWN_LENGTH = 400;
const NAMED_PEAKS = 8;

async function suggestBySite(groups: Group[], spectrum: Spectrum, run: Run): Promise<SpectrumModel> {
  const model: SpectrumModel = { spectrum, sites: [], suggested: [] };
  for (const { name, pages } of groups) {
    checkpoint(run, 'Finding each site’s peaks', model.sites.length, groups.length);
    const { picks, pagesCounted } = suggestFrom(spectrum, name, pages) ?? (await suggestPicks(pages, run));
    model.sites.push({ name, pages: pages.length, pagesCounted });
    for (const pick of picks) {
      // It may come from a sample, in which frequencies are lower.
      const own = { ...pick, site: name };
      model.suggested.push({ ...own, f: locatePick(own, spectrum.peaks, groups)?.f ?? own.f });
    }
  }
  return model;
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

function headlineOf({ spectrum, sites }: SpectrumModel, picks: PeakPick[], automatic: boolean): string {
  const where = pagesCounted(spectrum);
  if (automatic && !picks.length) return `No template: no peak marks a layout in ${where}.`;
  const picked = unique(picks.map((pick) => locatePick(pick, spectrum.peaks, sites)?.f ?? pick.f)).length;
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
    const places = new Map(groups.flatMap((group, site) => group.pages.map((page) => [page, site] as const)));
    const siteOfPage = pages.map((page) => places.get(page) ?? -1);
    const siteOf = siteLookup(pages, groups, siteOfPage);
    const spectrum = await computeSpectrum(pages, { ...context, maxLength, include, siteOf });
    checkPicked(include, spectrum);
    return { ...(await suggestBySite(groups, spectrum, context)), siteOfPage };
  },

  report: ({ params, fitted: [{ model }], emit }) => ({
    finish() {
      const { spectrum, sites, suggested } = model;
      for (const table of ['peaks', 'spectrum'] as const)
        for (const row of spectrumRows(spectrum, table)) emit(table, row);
      return {
        headline: headlineOf(model, activePicks(params, model), params.picks === null),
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
