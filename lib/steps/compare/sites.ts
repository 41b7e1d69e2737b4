import * as z from 'zod';
import { withStoredLabels, type LabelledSite } from '../../evaluation/labelled-site.ts';
import type { Page } from '../../page/page.ts';
import { groupBy } from '../../support/collections.ts';
import { InputError } from '../../support/errors.ts';
import { validate } from '../../support/versioned-json.ts';
import { nameGiver } from '../../templates/site-names.ts';
import { pageLabelSchema } from '../../wrappers/labels/label.ts';
import type { Upstream } from '../step.ts';

const labelParams = z.object({ labels: z.array(pageLabelSchema).default([]) });

/** Labelled pages that the corpus no longer has, where there are several sites that they might have come from. */
const EARLIER_PAGES = 'Earlier pages';

/** The labelled sites of the Label cells above. `siteOfPage` gives the site of a page in the corpus, by its id. */
export function labelledSites(inputs: Upstream[], siteOfPage: Map<string, string>) {
  const uniqueName = nameGiver([]);
  const found = { sites: [] as LabelledSite[], sources: [] as number[], problems: [] as string[] };
  inputs.forEach(({ step, params, fitted, pinned }, source) => {
    if (step !== 'label') throw new InputError('Methods are compared on labels, so this cell must read Label cells.');
    const pages = new Map([...fitted.flatMap((group) => group.pages), ...pinned].map((page) => [page.id, page]));
    const known = new Set([...pages.keys()].flatMap((id) => siteOfPage.get(id) ?? []));
    const fallback = known.size === 1 ? [...known][0] : EARLIER_PAGES;
    const bySite = groupBy<Page, string>(pages.values(), ({ id }) => siteOfPage.get(id) ?? fallback);
    const { sites, problems } = withStoredLabels(
      [...bySite].map(([name, members]) => ({ name, pages: members })),
      validate(labelParams, params, 'The Label cell').labels,
    );
    found.sites.push(...sites.map((site) => ({ ...site, name: uniqueName(site.name) })));
    found.sources.push(...sites.map(() => source));
    found.problems.push(...problems.map(({ message }) => message));
  });
  return found;
}
