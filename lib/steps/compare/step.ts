import { measureCapabilities } from '../../evaluation/capabilities/measure.ts';
import { compareSites } from '../../evaluation/compare.ts';
import { verdictOf } from '../../evaluation/standings.ts';
import { capabilityTable, comparisonTables } from '../../evaluation/tables.ts';
import { headlineOf } from '../../evaluation/wording.ts';
import { unique } from '../../support/collections.ts';
import { defineStep } from '../step.ts';
import { fileMemo } from './memo.ts';
import { params, type Model } from './params.ts';
import { queries } from './queries.ts';
import { labelledSites } from './sites.ts';

const VERSION = 1;

export default defineStep({
  version: VERSION,
  params,
  // One square at a time, so that no method's times suffer from another's load.
  scope: 'corpus',
  readsInputs: true,
  fitParams: ({ pac, ...rest }) => rest,
  async fit(_pages, { methods, seconds, capabilities }, { inputs, groups, folders, signal, progress }): Promise<Model> {
    const siteOfPage = new Map(groups.flatMap(({ site, pages }) => pages.map(({ id }) => [id, site] as const)));
    const { sites, sources, problems } = labelledSites(inputs, siteOfPage);
    const memo = fileMemo(folders.cache, VERSION);
    return {
      ...(await compareSites(sites, { methods, seconds, signal, progress }, memo)),
      sites: sites.map(({ fields, examples, unlabelled }, index) => ({
        source: sources[index],
        fields,
        examples: examples.map((example) => ({ ...example, page: example.page.id })),
        unlabelled: unlabelled.map(({ id }) => id),
      })),
      problems,
      capabilities: capabilities ? await measureCapabilities({ seconds, signal, progress }, memo) : [],
    };
  },
  report: ({ params: { pac }, fitted: [{ model }], emit }) => ({
    finish() {
      const { comparison, problems, capabilities } = model;
      const verdict = verdictOf(comparison);
      const all = Object.entries({
        ...comparisonTables(comparison, verdict, pac),
        capabilities: capabilityTable(capabilities),
      });
      const tables = all.filter(([, { columns }]) => columns.length);
      for (const [name, table] of tables) for (const row of table.rows()) emit(name, row);
      // A Label cell has one method, so each has a winner of its own.
      const sources = unique(model.sites.map(({ source }) => source)).map((source) => {
        const sites = comparison.sites.filter((_, index) => model.sites[index].source === source);
        const { winner } = sites.length === comparison.sites.length ? verdict : verdictOf({ ...comparison, sites });
        return { source, winner, sites: sites.map(({ name }) => name) };
      });
      return {
        headline: headlineOf(comparison, verdict),
        summary: { comparison, verdict, sources, problems, capabilities },
        tables: Object.fromEntries(tables.map(([name, { title, columns }]) => [name, { title, columns }])),
      };
    },
  }),
  queries,
});
