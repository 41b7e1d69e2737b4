import * as z from 'zod';
import { languageOf, urlOf } from '../../page/metadata.ts';
import { applyDraft, fitDraft, type Draft } from '../../records/draft.ts';
import { draftWrapper } from '../../records/draft-wrapper.ts';
import { InputError } from '../../support/errors.ts';
import { defineQuery, defineStep, type QueryContext } from '../step.ts';
import { recordsParams, type RecordsParams } from './params.ts';
import { layoutTableId, RecordsReport, type PageRecords } from './report.ts';
import { ownColumnId } from './table-columns.ts';

/** More layouts than a sample can hold. */
const MOST_LAYOUTS = 20;

const shownColumn = z.object({ id: z.string(), label: z.string(), hidden: z.boolean().optional() });

/** A table's wrapper, with its columns as the cell shows them. */
const wrapper = defineQuery(
  z.object({ table: z.string(), columns: z.array(shownColumn) }),
  async ({ table, columns }, { fitted }: QueryContext<RecordsParams, Draft>) => {
    const found = fitted.flatMap(({ name, model, pages }) =>
      model.layouts.flatMap((layout, index) => (layoutTableId(name, index) === table ? { layout, pages } : [])),
    )[0];
    if (!found) throw new InputError('These pages share no layout, so no wrapper can read them all.');
    const { layout, pages } = found;
    const rules = new Map(layout.columns.map((rule) => [ownColumnId(rule.name), rule]));
    const edited = columns.flatMap(({ id, label, hidden }) =>
      rules.has(id) ? { ...rules.get(id)!, name: label, hidden: hidden || undefined } : [],
    );
    const { withProfile } = await import('../../wrappers/drift/make-profile.ts');
    return withProfile(draftWrapper([{ ...layout, columns: edited }]), pages);
  },
);

export default defineStep({
  version: 1,
  params: recordsParams,
  scope: 'group',
  fitParams: ({ tables, rows }: RecordsParams, { name }) => ({
    rows,
    choices: Array.from({ length: MOST_LAYOUTS }, (_, layout) => tables[layoutTableId(name, layout)]?.rows ?? null),
  }),
  fit: (pages, params, { group, signal, progress }): Draft =>
    fitDraft(group.kind === 'loose' ? [] : pages, { ...params, signal, progress }),
  apply(draft, page): PageRecords {
    const { layout, records } = applyDraft(draft, page);
    const facts = { records, url: urlOf(page), locale: languageOf(page) };
    if (typeof layout === 'number') return { layout, ...facts };
    const columns = layout.columns.map(({ name, type, dayFirst, hidden, constant }) => ({
      name,
      type,
      dayFirst,
      hidden,
      constant,
    }));
    return { layout: { columns, isList: Boolean(layout.list) }, ...facts };
  },
  report: (context) => new RecordsReport(context),
  queries: { wrapper },
});
