import type { PageContent } from '../../content/content.ts';
import type { Row, TableInfo } from '../../export/table.ts';
import type { PageInfo } from '../../page/page.ts';
import { getOrSet, sumBy } from '../../support/collections.ts';
import { counted } from '../../support/strings.ts';
import type { Report, ReportContext } from '../step.ts';
import type { Model, Params } from './params.ts';
import { methodLabel, STATUSES, type Status } from './wording.ts';

export type Counts = Record<Status | 'pages', number>;

export interface SiteSummary extends Counts {
  site: string;
  /** How many of its groups of pages were learnt from. */
  templates: number;
  /** The characters of visible text that were kept, and that its pages have. */
  kept: number;
  total: number;
  /** The first method that stood in for a template, with the reason. */
  note: string | null;
  /** The id of a page to show first. */
  example: string;
}

export interface Summary {
  counts: Counts;
  /** Worst first. */
  sites: SiteSummary[];
}

const NO_COUNTS: Counts = { pages: 0, template: 0, fallback: 0, empty: 0, failed: 0 };

export function report({ params, fitted, emit }: ReportContext<Params, Model>): Report<Model, PageContent, Summary> {
  const sites = new Map<string, SiteSummary>();
  const siteOfPage = new Map<string, SiteSummary>();
  for (const { site, pages, model } of fitted) {
    const blank = { ...NO_COUNTS, site, templates: 0, kept: 0, total: 0, note: null, example: pages[0].id };
    const summary = getOrSet(sites, site, () => blank);
    if (model.template) summary.templates++;
    for (const { id } of pages) siteOfPage.set(id, summary);
  }

  const addRow = (page: PageInfo, status: Status, { cells, blanks }: Row) => {
    const summary = siteOfPage.get(page.id)!;
    summary.pages++;
    summary[status]++;
    emit('content', {
      page: page.id,
      cells: { page: page.name, site: summary.site, status: STATUSES[status], ...cells },
      blanks,
    });
    return summary;
  };

  return {
    add(page, content) {
      const { title, body, fallback, kept, total } = content;
      const method = methodLabel(content.method, fallback);
      const summary = addRow(page, !body.text ? 'empty' : fallback ? 'fallback' : 'template', {
        cells: {
          title: title.text ? title : null,
          body: body.text ? body : null,
          method,
          length: kept,
          kept: percent(kept, total),
        },
        blanks: blanksOf(content),
      });
      summary.kept += kept;
      summary.total += total;
      if (fallback) summary.note ??= method;
    },
    addFailure: (page, error) => void addRow(page, 'failed', { cells: {}, blanks: { title: error, body: error } }),
    finish() {
      const ranked = [...sites.values()].sort((a, b) => trouble(b) - trouble(a) || a.kept * b.total - b.kept * a.total);
      const counts = { ...NO_COUNTS };
      for (const key of Object.keys(counts) as (keyof Counts)[]) counts[key] = sumBy(ranked, (site) => site[key]);
      for (const site of ranked) emit('sites', { cells: { ...site, kept: percent(site.kept, site.total) } });
      return { headline: headlineOf(counts), summary: { counts, sites: ranked }, tables: tablesOf(params) };
    },
  };
}

function blanksOf({ title, body, total }: PageContent): Row['blanks'] {
  if (title.text && body.text) return undefined;
  return {
    ...(!title.text && { title: 'The page has no title' }),
    ...(!body.text && { body: total ? 'Nothing but the template and the title' : 'The page has no visible text' }),
  };
}

/** The share of a site's pages that want a look. A fallback's text is likely right, so it counts half. */
function trouble({ pages, failed, empty, fallback }: Counts): number {
  return (failed + empty + fallback / 2) / pages;
}

function percent(part: number, whole: number): number {
  return whole ? Math.round((100 * part) / whole) : 0;
}

function headlineOf({ pages, template, fallback, empty, failed }: Counts): string {
  const parts = Object.entries({ 'by template': template, 'by the single-page fallback': fallback, empty, failed })
    .filter(([, count]) => count)
    .map(([label, count]) => `${count.toLocaleString('en-US')} ${label}`);
  return pages ? `Content of ${counted(pages, 'page')}: ${parts.join(', ')}.` : 'There are no pages to read.';
}

function tablesOf({ format }: Params): Record<string, TableInfo> {
  const numbers = (labels: Record<string, string>) =>
    Object.entries(labels).map(([id, label]) => ({ id, label, type: 'number' as const }));
  const texts = (...ids: string[]) => ids.map((id) => ({ id, label: id }));
  const content = {
    title: 'Content',
    columns: [
      ...texts('page', 'title', 'body', 'site', 'method'),
      ...numbers({ length: 'characters', kept: '% kept' }),
      { id: 'status', label: 'status', hidden: true },
    ],
    document: { title: 'title', body: 'body', markdown: format === 'markdown' },
  };
  const counts = {
    pages: 'pages',
    templates: 'templates',
    kept: '% kept',
    template: 'by template',
    fallback: 'by fallback',
    empty: 'empty',
    failed: 'failed',
  };
  return { content, sites: { title: 'Sites', columns: [...texts('site'), ...numbers(counts), ...texts('note')] } };
}
