import { streamPages, type Page } from '../page/page.ts';
import { groupBy } from '../support/collections.ts';
import type { Run } from '../support/run.ts';
import { fitSites, siteOf } from '../templates/sites.ts';
import { contentOf, type PageContent } from './content.ts';
import { learnContent, withoutTemplate } from './learn.ts';
import type { ContentFormat, ContentModel, Overrides } from './model.ts';
import { wholeText } from './whole-text.ts';

export interface ContentOptions extends Partial<Overrides>, Run {
  format?: ContentFormat;
}

/** The content of pages from any number of sites, in their order. `text` is the title and the body together. */
export async function* mainContent(
  pages: readonly Page[],
  options: ContentOptions = {},
): AsyncGenerator<PageContent & { page: Page; text: string }> {
  const sites = fitSites(pages, options);
  const models = new Map<string | null, ContentModel>();
  for (const [site, members] of groupBy(pages, (page) => siteOf(sites, page))) {
    models.set(site, site === null ? withoutTemplate('no-template', options) : learnContent(members, options));
    members.forEach((page) => page.release());
  }
  for (const page of streamPages(pages, options)) {
    const content = await contentOf(models.get(siteOf(sites, page))!, page, options.format);
    yield { page, ...content, text: wholeText(content) };
  }
}
