import * as z from 'zod';
import { flagOf } from '../../corpus/flags.ts';
import type { Column } from '../../export/table.ts';
import { titleOf, urlOf } from '../../page/metadata.ts';
import type { PageInfo } from '../../page/page.ts';
import { getOrSet, sumBy } from '../../support/collections.ts';
import { hashOf } from '../../support/hash.ts';
import { counted } from '../../support/strings.ts';
import { fitSites, LOOSE_PAGES, siteOf } from '../../templates/sites.ts';
import { siteGroups } from '../sites/groups.ts';
import { defineStep } from '../step.ts';

const params = z.object({
  imports: z.array(z.string()).default([]),
  /** Page ids. */
  excluded: z.array(z.string()).default([]),
  /** By page id, the site that the user moved it to. */
  sites: z.record(z.string(), z.string()).default({}),
});

const FLAG_LABELS = {
  'script-shell': 'Script shell',
  'consent-wall': 'Consent wall',
  empty: 'Empty',
  duplicate: 'Duplicate',
  failed: 'Unreadable',
};

type Flag = keyof typeof FLAG_LABELS;

const COLUMNS: Column[] = [
  { id: 'page', label: 'Page' },
  { id: 'title', label: 'Title' },
  { id: 'site', label: 'Site' },
  { id: 'flag', label: 'Flag' },
  { id: 'url', label: 'URL', type: 'url' },
  { id: 'encoding', label: 'Encoding' },
  { id: 'size', label: 'Bytes', type: 'number' },
  { id: 'source', label: 'Source' },
  { id: 'excluded', label: 'Excluded' },
];

export default defineStep({
  version: 1,
  params,
  scope: 'corpus',
  fitParams: () => null,
  fit: (pages, _params, run) => fitSites(pages, run),
  appliesAlone: true,
  apply: (_model, page) => ({
    url: urlOf(page),
    title: titleOf(page),
    encoding: page.encoding,
    flag: flagOf(page),
    content: hashOf(page.read()),
  }),
  report({ params, fitted: [{ model, pages }], emit }) {
    const excluded = new Set(params.excluded);
    const moved = new Map(Object.entries(params.sites));
    const siteName = (page: PageInfo) => moved.get(page.id) || siteOf(model, page);
    const contents = new Set<string>();
    const flagged = new Map<Flag, string[]>();
    const kept: PageInfo[] = [];

    const addRow = (page: PageInfo, facts: object, flag: Flag | null) => {
      const { id, name, size, source } = page;
      if (flag) getOrSet(flagged, flag, () => []).push(id);
      if (flag !== 'failed' && !excluded.has(id)) kept.push(page);
      const site = siteName(page) ?? LOOSE_PAGES;
      emit('pages', {
        page: id,
        cells: {
          page: name,
          ...facts,
          site,
          flag: flag && FLAG_LABELS[flag],
          size,
          source,
          excluded: excluded.has(id),
        },
      });
    };

    return {
      add(page, { content, flag, ...facts }) {
        addRow(page, facts, flag ?? (contents.has(content) ? 'duplicate' : null));
        contents.add(content);
      },
      addFailure: (page) => addRow(page, {}, 'failed'),
      finish() {
        const groups = siteGroups(kept, siteName);
        const siteCount = groups.filter(({ kind }) => kind === 'site').length;
        const left = pages.length - kept.length;
        const found = `${counted(kept.length, 'page')}${siteCount ? ` from ${counted(siteCount, 'site')}` : ''}`;
        return {
          headline: pages.length
            ? `${found}${left ? `, and ${left.toLocaleString('en-US')} left out` : ''}.`
            : 'No pages yet.',
          summary: {
            /** All that were imported: `included`, and the excluded and unreadable ones. */
            pages: pages.length,
            included: kept.length,
            excluded: pages.filter(({ id }) => excluded.has(id)).length,
            bytes: sumBy(pages, ({ size }) => size),
            sites: groups.map(({ name, kind, pages }) => ({ name, loose: kind === 'loose', pages: pages.length })),
            /** `label` is what the table's flag column says; `pages` are ids. */
            flags: [...flagged].map(([flag, ids]) => ({ flag, label: FLAG_LABELS[flag], pages: ids })),
          },
          tables: { pages: { title: 'Pages', columns: COLUMNS } },
          groups,
        };
      },
    };
  },
});
