/** What the cell asks between runs. */
import * as z from 'zod';
import type { Page } from '../../page/page.ts';
import { valueAt } from '../../page/values.ts';
import { isHidden } from '../../page/visible-text.ts';
import { applyDraft, fitDraft } from '../../records/draft.ts';
import { InputError } from '../../support/errors.ts';
import { shuffled } from '../../support/random.ts';
import { counted } from '../../support/strings.ts';
import { describeWrapper, extractorOf, loadRuleSets } from '../../wrappers/apply.ts';
import { withProfile } from '../../wrappers/drift/make-profile.ts';
import { occurrencesOf } from '../../wrappers/labels/occurrences.ts';
import type { FieldValues } from '../../wrappers/method.ts';
import { nextPageToLabel } from '../../wrappers/next-page.ts';
import { selectValues } from '../../wrappers/selector.ts';
import type { Wrapper } from '../../wrappers/wrapper.ts';
import { defineQuery, type Fitted, type QueryContext } from '../step.ts';
import { learnSite, type SiteModel } from './fit.ts';
import { exportLabels, importLabels } from './label-files.ts';
import { LABEL_FORMATS, lessonSchema, type LabelParams } from './params.ts';
import { fieldDigest } from './report.ts';
import { spansOfProposed } from './rows.ts';
import { listItemAround, pageData, selectAt, selectSpan } from './selection.ts';
import { siteExamples } from './site-labels.ts';

type Context = QueryContext<LabelParams, SiteModel>;
type Site = Fitted<SiteModel, Page>;

/** The pages that a click is tried on at once: as many as fit in these bytes, within these bounds. */
const SAMPLE = { bytes: 1e6, least: 4, most: 20 };
/** How many of them the quick wrapper may learn from, and for how long. The run itself has no such bounds. */
const QUICK = { pages: 6, seconds: 1 };

const onPage = z.object({ page: z.string() });
const offset = z.int().nonnegative();

function siteOf(id: string, { fitted }: Context): Site {
  const site =
    fitted.find(({ pages }) => pages.some((page) => page.id === id)) ??
    fitted.find(({ model }) => model.taught.some((page) => page.id === id));
  if (!site) throw new InputError('This page is not among the pages of this cell.');
  return site;
}

function sampleOf({ pages }: Site): Page[] {
  let bytes = 0;
  const fits = ({ size }: Page, index: number) => (bytes += size) < SAMPLE.bytes || index < SAMPLE.least;
  return shuffled(pages).slice(0, SAMPLE.most).filter(fits);
}

async function readerOf(wrapper: Wrapper | undefined): Promise<(page: Page) => FieldValues[]> {
  return wrapper ? extractorOf(wrapper) : () => [];
}

/** A page's records by its site's wrapper, and the first of their values that the page shows. */
const proposals = defineQuery(onPage, async ({ page: id }, context: Context) => {
  const page = context.page(id);
  const records = (await readerOf(siteOf(id, context).model.wrapper))(page);
  const first = spansOfProposed(records[0] ?? {}).find((value) => {
    const node = page.tree.nodeAt(value);
    return value.start >= node.innerStart && !node.closest(isHidden);
  });
  return { records, first };
});

/** The effect of labels that have not been run yet, on one page and on a sample of its site. Null if it cannot be had quickly. */
const preview = defineQuery(onPage.extend({ lesson: lessonSchema }), async ({ page, lesson }, context: Context) => {
  const site = siteOf(page, context);
  const kept = site.model.taught.map(({ id }) => context.page(id));
  const examples = siteExamples(site.pages, kept, lesson.labels).taught.map(({ example }) => example);
  const sampled = sampleOf(site);
  const selectors = lesson.selectors.filter((written) => written.site === site.site);
  const quick = { ...lesson, selectors, seconds: QUICK.seconds };
  const { wrapper, failure } = await learnSite(examples, sampled.slice(0, QUICK.pages), quick);
  if (failure) return null;
  const [read, readBefore] = [await readerOf(wrapper), await readerOf(site.model.wrapper)];
  const [after, before] = [sampled.map(read), sampled.map(readBefore)];
  const fields = lesson.fields.map((field) => ({
    field,
    filled: after.filter((records) => fieldDigest(records, field)).length,
    changed: after.filter((records, index) => fieldDigest(records, field) !== fieldDigest(before[index], field)).length,
  }));
  return { records: read(context.page(page)), pages: sampled.length, fields };
});

const target = z.union([
  z.object({ offset }),
  z.object({ start: offset, end: offset }),
  /** `nth` counts from 0 and wraps around. */
  z.object({ text: z.string().trim().min(1), nth: offset }),
]);

export type SelectionTarget = z.infer<typeof target>;

const select = defineQuery(onPage.extend({ target, inList: z.boolean() }), (args, context: Context) => {
  const page = context.page(args.page);
  const pointed = args.target;
  const places = 'text' in pointed ? occurrencesOf(page, pointed.text) : [];
  const shownFirst = places.toSorted((a, b) => Number(a.hidden) - Number(b.hidden));
  const place = 'text' in pointed ? shownFirst.at(pointed.nth % places.length) : pointed;
  const selection = place && ('offset' in place ? selectAt(page, place.offset) : selectSpan(page, place));
  if (!selection) return null;
  return { ...selection, item: args.inList ? listItemAround(page, selection.steps[selection.chosen]) : undefined };
});

/** The draft table's columns, with their values on one page. */
const draft = defineQuery(onPage, ({ page: id }, context: Context) => {
  const [page, site] = [context.page(id), siteOf(id, context)];
  if (page.kind === 'text') return { isList: false, columns: [] };
  const fitted = fitDraft(site.kind === 'loose' ? [] : [...new Set([page, ...sampleOf(site)])]);
  const found = applyDraft(fitted, page);
  const layout = typeof found.layout === 'number' ? fitted.layouts[found.layout] : found.layout;
  const columns = layout.columns.flatMap(({ name, hidden }, column) => {
    // A draft resolves links, whereas a label quotes the page.
    const cells = found.records.map((record) => record[column].map((value) => valueAt(page, value)));
    const rows = cells.map((values) => values.filter(({ text }) => text));
    return hidden || !rows.flat().length ? [] : [{ name, rows }];
  });
  return { isList: Boolean(layout.list), columns };
});

/** The page most worth labelling: a doubtful one of this site, else one of a site with no labels, else of any. */
const next = defineQuery(onPage.extend({ skipped: z.array(z.string()) }), async (args, context: Context) => {
  const current = siteOf(args.page, context);
  const except = new Set([...args.skipped, ...context.fitted.flatMap(({ model }) => model.taught.map(({ id }) => id))]);
  const rank = (site: Site) => (site === current ? 0 : !site.model.wrapper && site.kind !== 'loose' ? 1 : 2);
  for (const { site, pages, model } of context.fitted.toSorted((a, b) => rank(a) - rank(b))) {
    const found = model.wrapper && (await nextPageToLabel(model.wrapper, pages, { except, keepWarm: true }));
    if (found) return { ...found, page: found.page.id };
    const open = !model.wrapper && !model.failure && pages.find(({ id }) => !except.has(id));
    const reason = `Nothing is labelled yet in ${site}, which has ${counted(pages.length, 'page')}.`;
    if (open) return { page: open.id, reason, field: undefined, values: [] };
  }
  return null;
});

/** A site's wrapper, in words, and the delimiters that it uses on one page. */
const rules = defineQuery(onPage, async ({ page }, context: Context) => {
  const { wrapper } = siteOf(page, context).model;
  if (!wrapper) return null;
  await extractorOf(wrapper);
  const sets = await loadRuleSets(wrapper);
  const landmarks = sets.flatMap((set) => set.method.landmarks?.(set.rules, context.page(page)) ?? []);
  return { wrapper, descriptions: await describeWrapper(wrapper), landmarks };
});

/** A site's wrapper to keep, with a profile of the site's pages. */
const saved = defineQuery(onPage, ({ page }, context: Context) => {
  const { model, pages } = siteOf(page, context);
  const first = model.taught.map(({ id }) => context.page(id));
  return model.wrapper ? withProfile(model.wrapper, pages, { first }) : null;
});

export const queries = {
  saved,
  proposals,
  preview,
  select,
  draft,
  next,
  rules,
  data: defineQuery(onPage, ({ page }, context: Context) => pageData(context.page(page))),
  identify: defineQuery(onPage, ({ page }, context: Context) => {
    const { name, hash } = context.page(page);
    return { page: name, hash };
  }),
  /** How many values a selector finds. A malformed one is refused. */
  trySelector: defineQuery(
    onPage.extend({ selector: z.string() }),
    ({ page, selector }, context: Context) => selectValues(context.page(page), selector).length,
  ),
  importLabels: defineQuery(
    lessonSchema.pick({ labels: true }).extend({ name: z.string(), base64: z.string() }),
    ({ name, base64, labels }, { fitted }: Context) =>
      importLabels(
        Buffer.from(base64, 'base64'),
        name,
        fitted.flatMap(({ pages }) => pages),
        labels,
      ),
  ),
  /** The file, in base64. */
  exportLabels: defineQuery(
    lessonSchema.pick({ fields: true, labels: true }).extend({ format: z.enum(LABEL_FORMATS) }),
    async ({ format, ...lesson }) => (await exportLabels(lesson, format)).toString('base64'),
  ),
};
