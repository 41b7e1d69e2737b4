import type { Page } from '../page/page.ts';
import type { Run } from '../support/run.ts';
import { Evidence } from './evidence.ts';
import { isForum } from './forum.ts';
import { Judge } from './judge.ts';
import type { ContentModel, Fallback, Overrides } from './model.ts';
import { overridesOf } from './overrides.ts';
import { sampleOf } from './sample.ts';
import { titleAffixes } from './title.ts';

/** With fewer different pages, what they share cannot be told from chance. */
const FEWEST_PAGES = 3;
/** A line is common on this share of the pages. */
const COMMON_SHARE = 0.3;

/** Learns which slots of a site's template are content. The pages may be of several layouts. */
export function learnContent(pages: readonly Page[], options: Partial<Overrides> & Run = {}): ContentModel {
  const sample = sampleOf(pages, options);
  const { specimens, counts } = sample;
  if (specimens.length < FEWEST_PAGES) return withoutTemplate('too-few-pages', options);

  const affixes = titleAffixes(specimens.map(({ page }) => page));
  const evidence = new Evidence(sample, affixes);
  const forum = isForum(evidence, affixes);
  const fewestCommon = Math.max(FEWEST_PAGES, specimens.length * COMMON_SHARE);
  const template = {
    pages: specimens.length,
    sitePages: pages.length,
    root: new Judge(evidence, forum).slots(),
    common: [...counts].filter(([, count]) => count >= fewestCommon),
    forum,
    titleAffixes: affixes,
  };
  return { overrides: overridesOf(options), template };
}

/** A model that reads each page by itself. */
export function withoutTemplate(fallback: Fallback, options: Partial<Overrides> = {}): ContentModel {
  return { overrides: overridesOf(options), fallback };
}
