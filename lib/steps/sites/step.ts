import * as z from 'zod';
import { sumBy } from '../../support/collections.ts';
import { counted } from '../../support/strings.ts';
import { fitSites, siteOf } from '../../templates/sites.ts';
import { defineStep } from '../step.ts';
import { siteGroups } from './groups.ts';

export default defineStep({
  version: 1,
  params: z.object({}),
  scope: 'corpus',
  fit: (pages, _params, run) => fitSites(pages, run),
  report: ({ fitted: [{ model, pages }] }) => ({
    finish() {
      const sites = model.sites.map((site) => ({ name: site.name, pages: site.pages.length }));
      const placed = sumBy(sites, (site) => site.pages).toLocaleString('en-US');
      return {
        headline: `${placed} of ${counted(pages.length, 'page')} belong to ${counted(sites.length, 'site')}.`,
        summary: { sites },
        groups: siteGroups(pages, (page) => siteOf(model, page)),
      };
    },
  }),
});
