/** A site with its labels, from a labels file or from a notebook. */
import type { Page } from '../page/page.ts';
import { getOrSet, groupBy } from '../support/collections.ts';
import { own, valuesOf } from '../wrappers/field-values.ts';
import { pageFinder } from '../wrappers/labels/find-page.ts';
import type { LabelProblem, PageLabel, TypedLabel } from '../wrappers/labels/label.ts';
import { placeLabels, type PlacedLabels } from '../wrappers/labels/place.ts';
import { examplesOf } from '../wrappers/labels/stored.ts';
import { trainingOf } from '../wrappers/learn.ts';
import type { MethodName } from '../wrappers/method-names.ts';
import type { Example, Training } from '../wrappers/method.ts';
import type { Trust } from './score.ts';

export interface SitePages {
  name: string;
  pages: readonly Page[];
}

export interface LabelledSite extends Training {
  name: string;
  /** The examples less what a method itself proposed. Without it, all of them are fair tests of every method. */
  independentOf?: (method: MethodName) => Example[];
}

export interface LabelledSites {
  /** Only those with a labelled value. */
  sites: LabelledSite[];
  problems: LabelProblem[];
}

function siteOf({ name, pages }: SitePages, { fields, examples }: PlacedLabels): LabelledSite[] {
  const used = fields.filter((field) =>
    examples.some(({ records }) => records.some((record) => valuesOf(record, field).length)),
  );
  // A copy of a training page would be no test.
  const distinct = [...groupBy(examples, ({ page }) => page.hash).values()].map(([first]) => first);
  return used.length ? [{ name, ...trainingOf(used, distinct, pages) }] : [];
}

export function withTypedLabels(sites: readonly SitePages[], labels: readonly TypedLabel[]): LabelledSites {
  const pages = sites.flatMap((site) => site.pages);
  const homes = new Map(sites.flatMap((site) => site.pages.map((page) => [page, site] as const)));
  const find = pageFinder(pages);
  const problems: LabelProblem[] = [];
  const bySite = groupBy(labels, (label) => {
    const found = find(label.page);
    if (found.length === 1) return homes.get(found[0]);
    const placed = placeLabels(found, [label]);
    if (!placed.examples.length) problems.push(...placed.problems);
    return homes.get(placed.examples[0]?.page);
  });
  const labelled = sites.flatMap((site) => {
    const placed = placeLabels(site.pages, bySite.get(site) ?? []);
    problems.push(...placed.problems);
    return siteOf(site, placed);
  });
  return { sites: labelled, problems };
}

export function withStoredLabels(sites: readonly SitePages[], labels: readonly PageLabel[]): LabelledSites {
  const byName = groupBy(
    sites.flatMap((site) => site.pages.map((page) => ({ site, page }))),
    ({ page }) => page.name,
  );
  const bySite = groupBy(labels, (label) => {
    const named = byName.get(label.page) ?? [];
    return (named.find(({ page }) => page.hash === label.hash) ?? named.at(0))?.site;
  });
  const { problems } = examplesOf([], bySite.get(undefined) ?? []);
  const labelled = sites.flatMap((site) => {
    const stored = bySite.get(site) ?? [];
    const placed = examplesOf(site.pages, stored);
    problems.push(...placed.problems);
    const independentOf = (method: MethodName) =>
      examplesOf(site.pages, stored, {
        keep: ({ origin, proposedBy = method }) => origin !== 'accepted' || proposedBy !== method,
      }).examples;
    return siteOf(site, placed).map((made) => ({ ...made, independentOf }));
  });
  return { sites: labelled, problems };
}

/** For each labelled page by id, which of its labels may test the method. */
export function trustIn(site: LabelledSite, method: MethodName): (page: string) => Trust | undefined {
  const independent = site.independentOf?.(method);
  if (!independent) return () => undefined;
  const recordsOn = (examples: Example[], id: string) => examples.find(({ page }) => page.id === id)?.records ?? [];
  return (id) => {
    const [all, kept] = [recordsOn(site.examples, id), recordsOn(independent, id)];
    const starts = new Map<string, Set<number>>();
    const absences = (records: Example['records'], field: string) =>
      records.filter((record) => own(record, field)?.length === 0).length;
    return (field, [first]) => {
      // An absence has no place to tell it by, so it is trusted only if none on the page was a proposal.
      if (!first) return absences(kept, field) === absences(all, field);
      return getOrSet(starts, field, () => new Set(kept.map((record) => valuesOf(record, field)[0]?.start))).has(
        first.start,
      );
    };
  };
}
