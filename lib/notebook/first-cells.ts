import type { ExampleCell } from '../examples/example.ts';
import type { Page } from '../page/page.ts';
import { suitsRecords } from '../records/page-kinds.ts';
import { groupBy, sumBy } from '../support/collections.ts';
import { sample } from '../support/random.ts';
import { fitSites, siteOf } from '../templates/sites.ts';

const [SAMPLED_PAGES, JUDGED_SITES] = [200, 4];
/** A kind of page with this share of a corpus gets its cell. */
const LEAST_SHARE = 0.25;

/** The cells that a new notebook has below its Corpus cell: Records for lists and detail pages, Content for articles. */
export function firstCells(pages: Page[]): ExampleCell[] {
  const sampled = sample(pages, SAMPLED_PAGES);
  const model = fitSites(sampled);
  const sites = [...groupBy(sampled, (page) => siteOf(model, page)).values()]
    .sort((a, b) => b.length - a.length)
    .slice(0, JUDGED_SITES);
  const count = (some: Page[][]) => sumBy(some, (site) => site.length);
  const records = count(sites.filter((site) => suitsRecords(site))) / count(sites);
  const answers = (
    [
      ['records', records],
      ['content', 1 - records],
    ] as const
  ).filter(([, share]) => share >= LEAST_SHARE);
  return [
    { id: 'spectrum', step: 'spectrum', inputs: ['corpus'] },
    { id: 'templates', step: 'templates', inputs: ['spectrum'] },
    ...answers.toSorted((a, b) => b[1] - a[1]).map(([step]) => ({ id: step, step, inputs: ['templates'] })),
  ];
}
