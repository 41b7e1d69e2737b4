import { z } from 'zod';
import { titleOf, urlOf } from '../../page/metadata.ts';
import { counted } from '../../support/strings.ts';
import { defineStep } from '../step.ts';

const params = z.object({
  imports: z.array(z.string()).default([]),
  /** Page ids. */
  excluded: z.array(z.string()).default([]),
  /** By page id, the site that the user moved it to. */
  sites: z.record(z.string(), z.string()).default({}),
});

export default defineStep({
  version: 1,
  params,
  scope: 'corpus',
  fit: () => null,
  apply: (_model, page) => ({ url: urlOf(page), title: titleOf(page), encoding: page.encoding }),
  report({ emit }) {
    let pages = 0;
    return {
      add(page, facts) {
        pages++;
        emit('pages', { page: page.id, cells: { page: page.name, ...facts } });
      },
      finish: () => ({
        headline: `${counted(pages, 'page')}.`,
        summary: { pages },
        tables: {
          pages: { title: 'Pages', columns: ['page', 'title', 'url', 'encoding'].map((id) => ({ id, label: id })) },
        },
      }),
    };
  },
});
