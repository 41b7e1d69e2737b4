import { contentOf } from '../../content/content.ts';
import { learnContent, withoutTemplate } from '../../content/learn.ts';
import { defineStep } from '../step.ts';
import { params, type Model } from './params.ts';
import { queries } from './queries.ts';
import { report } from './report.ts';

export default defineStep({
  version: 1,
  params,
  scope: 'group',
  fitParams({ format, choices, readability }, { site }) {
    const selectors = (keep: boolean) =>
      choices
        .filter((choice) => choice.keep === keep && (choice.site ?? site) === site)
        .map(({ selector }) => selector);
    return { format, keep: selectors(true), drop: selectors(false), byReadability: readability.includes(site) };
  },
  fit(pages, { format, byReadability, ...overrides }, { group, signal, progress }): Model {
    const fallback = byReadability ? 'chosen' : group.kind === 'loose' ? 'no-template' : null;
    const model = fallback
      ? withoutTemplate(fallback, overrides)
      : learnContent(pages, { ...overrides, signal, progress });
    return { ...model, format };
  },
  apply: (model, page) => contentOf(model, page, model.format),
  report,
  queries,
});
