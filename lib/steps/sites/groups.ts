import { groupBy } from '../../support/collections.ts';
import { LOOSE_PAGES } from '../../templates/sites.ts';
import type { Group } from '../step.ts';

/** The groups that pages make, given each one's site or null: the largest site first and the loose pages last. */
export function siteGroups<P extends { id: string }>(
  pages: readonly P[],
  siteOfPage: (page: P) => string | null,
): Group<string>[] {
  const groups = [...groupBy(pages, (page) => siteOfPage(page) ?? LOOSE_PAGES)].map(
    ([name, members]): Group<string> => ({
      name,
      site: name,
      kind: name === LOOSE_PAGES ? 'loose' : 'site',
      pages: members.map((page) => page.id),
    }),
  );
  const rank = (group: Group<string>) => (group.kind === 'loose' ? 0 : group.pages.length);
  return groups.sort((a, b) => rank(b) - rank(a));
}
