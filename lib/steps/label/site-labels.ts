/** Which labels teach which site. */
import type { Page, PageInfo } from '../../page/page.ts';
import { getOrSet, groupBy, sumBy } from '../../support/collections.ts';
import { sample } from '../../support/random.ts';
import { claimsOf, hostOf } from '../../templates/site-names.ts';
import { fitSites, LOOSE_PAGES } from '../../templates/sites.ts';
import type { LabelProblem, PageLabel } from '../../wrappers/labels/label.ts';
import { examplesOf } from '../../wrappers/labels/stored.ts';
import type { Example } from '../../wrappers/method.ts';
import type { Group, Upstream } from '../step.ts';
import { fieldsOf, type Lesson } from './params.ts';

/** How many of a site's pages a stranger is compared with. */
const KIN_SAMPLE = 24;

export interface SiteLesson extends Lesson {
  /** The ids of pages that bear these labels' names but are in other groups. */
  elsewhere: string[];
}

const indexes = new WeakMap<object, Map<string, PageInfo[]>>();

/** Only what may concern the group, so that a label on one site leaves the other sites' models as they are. */
export function siteLesson(lesson: Lesson, group: Group<PageInfo>, inputs: Upstream<PageInfo>[]): SiteLesson {
  const upstreamPages = () => inputs.flatMap(({ fitted }) => fitted.flatMap(({ pages }) => pages));
  const corpus = getOrSet(indexes, inputs, () => groupBy(upstreamPages(), ({ name }) => name));
  const [names, ids] = [new Set(group.pages.map(({ name }) => name)), new Set(group.pages.map(({ id }) => id))];
  // A template's site also has pages in other groups, and their labels count here too.
  const isWholeSite = group.kind === 'site' || group.site === LOOSE_PAGES;
  const labels = lesson.labels.filter(({ page }) => !isWholeSite || names.has(page) || !corpus.has(page));
  const selectors = lesson.selectors.filter(({ site }) => site === group.site);
  const used = new Set([...fieldsOf({ fields: [], labels }), ...selectors.map(({ field }) => field)]);
  const namesakes = isWholeSite ? labels.flatMap(({ page }) => corpus.get(page) ?? []) : [];
  return {
    fields: fieldsOf(lesson).filter((field) => used.has(field)),
    labels,
    method: lesson.method,
    seconds: lesson.seconds,
    selectors,
    elsewhere: namesakes.map(({ id }) => id).filter((id) => !ids.has(id)),
  };
}

export interface SiteExamples {
  /** Each label that teaches the site, and what it came to. */
  taught: { label: PageLabel; example: Example }[];
  problems: LabelProblem[];
}

/**
 * A label teaches a site if its page is one of the site's, or is a kept copy that is like them.
 * Failing both, its values are looked for on the site's page of that name.
 */
export function siteExamples(pages: Page[], kept: Page[], labels: PageLabel[], elsewhere: string[] = []): SiteExamples {
  const [current, copies] = [pages, kept].map((list) => groupBy(list, ({ name }) => name));
  const pageIn = (index: Map<string, Page[]>, label: PageLabel) =>
    index.get(label.page)?.find(({ hash }) => hash === label.hash);
  const labelled = new Set(labels.map((label) => pageIn(current, label)));
  const strays = labels.flatMap((label) => (pageIn(current, label) ? [] : (pageIn(copies, label) ?? [])));
  const kin = kinAmong(strays, pages);
  const found: SiteExamples = { taught: [], problems: [] };
  for (const label of labels) {
    const [own, copy] = [pageIn(current, label), pageIn(copies, label)];
    if (!own && copy && elsewhere.includes(copy.id)) continue;
    const page = own ?? (copy && kin.has(copy.id) ? copy : undefined);
    const successors = own ? [] : (current.get(label.page) ?? []).filter((other) => !labelled.has(other));
    const moved = successors.length ? examplesOf(successors, [asText(label)]) : undefined;
    const exact = page && examplesOf([page], [label]);
    const example = exact?.examples[0] ?? moved?.examples.find((placed) => holdsMostOf(placed, label));
    if (example) found.taught.push({ label, example });
    const note = exact ? 'the page has changed, and the copy that you labelled teaches' : 'the page has changed';
    const lost = example || !copy ? (moved?.problems ?? []) : [];
    found.problems.push(
      ...(exact?.problems ?? []),
      ...lost.map((problem) => ({ ...problem, message: `${problem.message}; ${note}` })),
    );
  }
  return found;
}

/** Spans mean nothing on another copy of the page. */
function asText(label: PageLabel): PageLabel {
  return { ...label, records: label.records.map((record) => record.map((one) => ({ ...one, origin: 'typed' }))) };
}

const hostOfPage = (page: Page) => hostOf(page.url) ?? claimsOf(page.read()).host;

/** The ids of those strays that would be sorted into one site with these pages. */
function kinAmong(strays: Page[], pages: Page[]): Set<string> {
  if (!strays.length) return new Set();
  const members = sample(pages, KIN_SAMPLE);
  const ids = new Set(members.map(({ id }) => id));
  // Two sites built with one tool look alike, and here the stray's own site is not there to claim it.
  const hosts = new Set(members.flatMap((page) => hostOfPage(page) ?? []));
  const isForeign = (host: string | undefined) => host !== undefined && hosts.size > 0 && !hosts.has(host);
  const { sites } = fitSites([...members, ...strays.filter((page) => !isForeign(hostOfPage(page)))]);
  return new Set(sites.flatMap((site) => (site.pages.some((id) => ids.has(id)) ? site.pages : [])));
}

/** A page of another site may share the name, and a value or two by chance. */
function holdsMostOf({ records }: Example, label: PageLabel): boolean {
  const placed = sumBy(records, (record) => Object.values(record).flat().length);
  return placed > 0 && 2 * placed >= sumBy(label.records.flat(), ({ values }) => values.length);
}
