import * as z from 'zod';
import { contentOf } from '../../content/content.ts';
import { explainContent } from '../../content/explain.ts';
import { reviewSite } from '../../content/review.ts';
import { InputError } from '../../support/errors.ts';
import { defineQuery, type QueryContext } from '../step.ts';
import type { Model, Params } from './params.ts';

type Context = QueryContext<Params, Model>;

const onePage = z.object({ page: z.string() });

function groupOf(page: string, { fitted }: Context) {
  const group = fitted.find(({ pages }) => pages.some(({ id }) => id === page));
  if (!group) throw new InputError('that page is not among this cell’s pages');
  return group;
}

export const queries = {
  /** A page's text, and every part of it with the reason that it was kept or removed. */
  page: defineQuery(onePage, async ({ page: id }, context: Context) => {
    const { model, site } = groupOf(id, context);
    const page = context.page(id);
    const content = await contentOf(model, page, model.format);
    return {
      site,
      method: content.method,
      fallback: content.fallback,
      learntFrom: model.template?.pages ?? 0,
      title: content.title.text,
      body: content.body.text,
      format: model.format,
      parts: await explainContent(model, page),
    };
  }),

  difference: defineQuery(onePage, async ({ page }, context: Context) => {
    const { compareWithReadability } = await import('../../content/word-diff.ts');
    return compareWithReadability(groupOf(page, context).model, context.page(page));
  }),

  /** The likeliest mistakes among the pages that share this one's template. */
  review: defineQuery(onePage, ({ page }, context: Context) => {
    const { model, pages } = groupOf(page, context);
    return reviewSite(model, pages);
  }),
};
