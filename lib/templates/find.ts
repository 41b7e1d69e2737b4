import type { Page } from '../page/page.ts';
import { groupBy } from '../support/collections.ts';
import type { Run } from '../support/run.ts';
import { assignTemplates, templateName } from './assign.ts';
import { appliesTo, type PeakPick } from './pick.ts';
import { fitSites, LOOSE_PAGES, siteOf } from './sites.ts';
import { suggestPicks } from './suggest.ts';

export interface FoundTemplate {
  name: string;
  site: string;
  picks: PeakPick[];
  pages: Page[];
}

export interface TemplateOptions extends Run {
  /** Made with `pickOf` from a spectrum's peaks. Without them each site's peaks are picked automatically. */
  picks?: PeakPick[];
}

/** Sorts pages from any number of sites into templates, largest first. A page is in one at most. */
export async function findTemplates(
  pages: readonly Page[],
  { picks, ...run }: TemplateOptions = {},
): Promise<{ templates: FoundTemplate[]; unassigned: Page[] }> {
  const model = fitSites(pages, run);
  const byId = new Map(pages.map((page) => [page.id, page]));
  const templates: FoundTemplate[] = [];
  for (const [site, own] of groupBy(pages, (page) => siteOf(model, page) ?? LOOSE_PAGES)) {
    const used =
      picks?.filter((pick) => appliesTo(pick, site, model.sites)) ??
      (site === LOOSE_PAGES ? [] : (await suggestPicks(own, run)).picks);
    assignTemplates(own, used, run).forEach((template, index, all) => {
      const name = templateName(site, index, all.length);
      templates.push({ name, site, picks: template.picks, pages: template.pages.map((id) => byId.get(id)!) });
    });
  }
  const assigned = new Set(templates.flatMap((template) => template.pages));
  templates.sort((a, b) => b.pages.length - a.pages.length);
  return { templates, unassigned: pages.filter((page) => !assigned.has(page)) };
}
