/** The pages that come into a cell. */
import { openPage, type PageRef } from '../corpus/page-ref.ts';
import { wholeCorpus, type PageFlow } from '../jobs/run-step.ts';
import type { Pin } from '../steps/step.ts';
import type { PageStore } from '../store/page-store.ts';
import { InputError } from '../support/errors.ts';

export function distinctPages(pages: PageRef[]): PageRef[] {
  return [...new Map(pages.map((page) => [page.id, page])).values()];
}

export function flowOfPages(pages: PageRef[]): PageFlow {
  const distinct = distinctPages(pages);
  return { pages: distinct, groups: distinct.length ? [wholeCorpus(distinct)] : [] };
}

export function flowOfImports(store: PageStore, imports: string[]): PageFlow {
  if (imports.some((id) => !store.listing(id))) throw new InputError('Its pages are not stored on this computer.');
  return flowOfPages(imports.flatMap((id) => store.pagesOf(id)));
}

/** A page that comes from several cells stays in its first group. Groups of one name are told apart by a number. */
export function mergeFlows(flows: PageFlow[]): PageFlow {
  if (flows.length === 1) return flows[0];
  const [placed, names] = [new Set<string>(), new Set<string>()];
  const groups = flows
    .flatMap((flow) => flow.groups)
    .flatMap((group) => {
      const pages = group.pages.filter((page) => !placed.has(page.id));
      if (!pages.length) return [];
      for (const page of pages) placed.add(page.id);
      let { name } = group;
      for (let number = 2; names.has(name); number++) name = `${group.name} (${number})`;
      names.add(name);
      return [{ ...group, name, pages }];
    });
  return { pages: distinctPages(flows.flatMap((flow) => flow.pages)), groups };
}

/** For each pin, a page of its name and hash, if `named` knows one. The flow's own copy comes first. */
export function findPinned(pins: Pin[], flow: PageRef[], named: (name: string) => PageRef[]): PageRef[] {
  if (!pins.length) return [];
  const present = new Set(flow.map((page) => page.id));
  const found = pins.flatMap(({ name, hash }) => {
    const candidates = named(name).toSorted((a, b) => Number(present.has(b.id)) - Number(present.has(a.id)));
    return candidates.find((ref) => openPage(ref).hash === hash) ?? [];
  });
  return distinctPages(found);
}
