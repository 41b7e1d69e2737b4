import path from 'node:path';
import type { Page } from '../page/page.ts';
import { InputError } from '../support/errors.ts';
import { groupBy, unique } from '../support/collections.ts';
import { fitSites, siteOf } from '../templates/sites.ts';
import type { LabelProblem, TypedLabel } from '../wrappers/labels/label.ts';
import { compareSites, type CompareOptions } from './compare.ts';
import type { Comparison } from './comparison.ts';
import { withTypedLabels, type SitePages } from './labelled-site.ts';
import { verdictOf, type Verdict } from './standings.ts';

export interface CompareMethodsOptions extends CompareOptions {
  /** Takes all the pages for one site, where by default they are told apart as the Corpus cell does. */
  oneSite?: boolean;
}

function sitesOf(pages: readonly Page[], options: CompareMethodsOptions): SitePages[] {
  const model = options.oneSite ? { sites: [] } : fitSites(pages, options);
  // With one site or none, a page that was not placed is more likely an odd page of it than a site of its own.
  if (model.sites.length < 2) return [{ name: model.sites[0]?.name ?? 'All pages', pages }];
  // Among several sites, the folder is the best clue left to where such a page belongs.
  const folderOf = ({ source, name }: Page) =>
    path.dirname(path.basename(source) === name ? source : `${source}/${name}`);
  const siteIn = (folder: Page[]) => {
    const [only, other] = unique(folder.flatMap((page) => siteOf(model, page) ?? []));
    return other ? undefined : only;
  };
  const fallbacks = new Map(
    [...groupBy(pages, folderOf)].map(([folder, members]) => [folder, siteIn(members) ?? folder]),
  );
  const bySite = groupBy(pages, (page) => siteOf(model, page) ?? fallbacks.get(folderOf(page))!);
  return [...bySite].map(([name, members]) => ({ name, pages: members }));
}

/**
 * Tries each method on each site that has labels, and ranks the methods by their results on held-out pages.
 * `problems` lists the labels that could not be used. Throws an InputError if that is all of them.
 */
export async function compareMethods(
  pages: readonly Page[],
  labels: readonly TypedLabel[],
  options: CompareMethodsOptions = {},
): Promise<Comparison & Verdict & { problems: LabelProblem[] }> {
  const { sites, problems } = withTypedLabels(sitesOf(pages, options), labels);
  if (!sites.length)
    throw new InputError(['no label has a value to compare by', ...problems.map(({ message }) => message)].join('\n'));
  const { comparison } = await compareSites(sites, options);
  return { ...comparison, ...verdictOf(comparison), problems };
}
