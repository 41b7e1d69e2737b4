import * as z from 'zod';
import type { TableInfo } from '../../export/table.ts';
import { markedBy } from '../../frequency/alternation.ts';
import type { PageInfo } from '../../page/page.ts';
import { getOrSet, sumBy } from '../../support/collections.ts';
import { InputError } from '../../support/errors.ts';
import { counted } from '../../support/strings.ts';
import { alternationOf } from '../../templates/alternation-of.ts';
import { assignTemplates, peaksOf, templateName, type Template } from '../../templates/assign.ts';
import { pagePattern, recordPattern } from '../../templates/pattern.ts';
import { appliesTo, type PeakPick } from '../../templates/pick.ts';
import { recordSpans } from '../../templates/record-spans.ts';
import { suggestPicks } from '../../templates/suggest.ts';
import { activePicks, type SpectrumModel, type SpectrumParams } from '../spectrum/picks.ts';
import { defineQuery, defineStep, type Fitted, type Group, type QueryContext, type Upstream } from '../step.ts';

interface Model {
  templates: Template[];
  automatic: boolean;
}

type Context = QueryContext<object, Model>;

const TABLES = {
  pages: { title: 'Pages', columns: ['page', 'template', 'site'].map((id) => ({ id, label: id })) },
  templates: {
    title: 'Templates',
    columns: [
      { id: 'template', label: 'template' },
      { id: 'site', label: 'site' },
      { id: 'pages', label: 'pages', type: 'number' },
      { id: 'peaks', label: 'peaks' },
    ],
  },
} satisfies Record<string, TableInfo>;

/** The picks of a Spectrum cell above that bear on this group; null if there is no such cell. */
function picksFor(
  group: Group<PageInfo>,
  inputs: Upstream<PageInfo>[],
): { picks: PeakPick[] | null; automatic: boolean } {
  const spectrum = inputs.find((input) => input.step === 'spectrum');
  if (!spectrum) return { picks: null, automatic: true };
  const [params, model] = [spectrum.params as SpectrumParams, spectrum.fitted[0].model as SpectrumModel];
  const picks = activePicks(params, model).filter((pick) => appliesTo(pick, group.name, model.sites));
  return { picks, automatic: params.picks === null };
}

function namedTemplates<P>(fitted: Fitted<Model, P>[]) {
  return fitted.flatMap((group) =>
    group.model.templates.map((template, index, all) => ({
      ...template,
      name: templateName(group.name, index, all.length),
      group,
    })),
  );
}

function looseGroup({ name, site, kind, pages, model }: Fitted<Model>): Group<string> {
  const assigned = new Set(model.templates.flatMap((template) => template.pages));
  const ids = pages.map((page) => page.id).filter((id) => !assigned.has(id));
  return { name: assigned.size || kind !== 'loose' ? `${name}, other pages` : name, site, kind: 'loose', pages: ids };
}

function headlineOf(templates: number, covered: number, pages: number): string {
  if (!templates) return `No template among ${counted(pages, 'page')}.`;
  const share = covered === pages ? (pages > 1 ? 'all ' : '') : `${covered.toLocaleString('en-US')} of `;
  return `${counted(templates, 'template')} ${templates === 1 ? 'covers' : 'cover'} ${share}${counted(pages, 'page')}.`;
}

const about = z.object({ template: z.string(), page: z.string() });

function templateFor({ template: name, page }: z.infer<typeof about>, context: Context) {
  const template = namedTemplates(context.fitted).find((one) => one.name === name);
  if (!template) throw new InputError(`there is no template named ${name}`);
  return {
    picks: template.picks,
    ids: template.pages,
    pages: template.pages.map(context.page),
    page: context.page(page),
  };
}

const alternations = new WeakMap<object, ReturnType<typeof alternationOf>>();

export default defineStep({
  version: 1,
  params: z.object({}),
  scope: 'group',
  fitParams: (_params, group, inputs) => picksFor(group, inputs),

  async fit(pages, { picks, automatic }, context): Promise<Model> {
    const used = picks ?? (context.group.kind === 'loose' ? [] : (await suggestPicks(pages, context)).picks);
    return { templates: assignTemplates(pages, used, context), automatic };
  },

  report: ({ fitted, emit }) => ({
    finish() {
      const found = namedTemplates(fitted).sort((a, b) => b.pages.length - a.pages.length);
      const groups: Group<string>[] = [
        ...found.map(({ name, group, pages }) => ({ name, site: group.site, kind: 'template' as const, pages })),
        ...fitted.map(looseGroup).filter((group) => group.pages.length),
      ];
      const names = new Map(fitted.flatMap((group) => group.pages.map((page) => [page.id, page.name] as const)));
      for (const { name, site, kind, pages } of groups) {
        const template = kind === 'template' ? name : null;
        for (const page of pages) emit('pages', { page, cells: { page: names.get(page)!, template, site } });
      }
      const templates = found.map(({ name, group, picks, pages }) => ({
        name,
        site: group.site,
        picks,
        pages: pages.length,
      }));
      for (const { name, site, pages, picks } of templates)
        emit('templates', { cells: { template: name, site, pages, peaks: peaksOf(picks).join(', ') } });
      const covered = sumBy(templates, (template) => template.pages);
      return {
        headline: headlineOf(templates.length, covered, names.size),
        summary: {
          templates,
          unassigned: names.size - covered,
          automatic: fitted.every(({ model }) => model.automatic),
        },
        tables: TABLES,
        groups,
      };
    },
  }),

  queries: {
    pages: defineQuery(z.object({ template: z.string() }), ({ template }, { fitted, page }: Context) =>
      (namedTemplates(fitted).find(({ name }) => name === template)?.pages ?? []).map((id) => ({
        id,
        name: page(id).name,
      })),
    ),
    /** A template's pattern, whose first example is the page given. */
    pattern: defineQuery(about, (args, context: Context) => {
      const { picks, pages, page } = templateFor(args, context);
      return { ...pagePattern(pages, picks, page), length: page.text.length };
    }),
    /** The pattern of its records, and where they are on the page; null if no record peak is picked. */
    records: defineQuery(about, (args, context: Context) => {
      const { picks, pages, page } = templateFor(args, context);
      const pick = picks.find(({ kind }) => kind === 'record');
      return pick ? { ...recordPattern(pages, pick, page), spans: recordSpans(page, pick) } : null;
    }),
    alternation: defineQuery(about, (args, context: Context) => {
      const { ids, pages, page } = templateFor(args, context);
      const alternation = getOrSet(alternations, ids, () => alternationOf(pages));
      return { path: alternation.path, pages: alternation.pages, spans: markedBy(alternation, page.text) };
    }),
  },
});
