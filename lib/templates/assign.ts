/** From picks to templates: each page goes to the narrowest pick that it holds. */
import { textsOf } from '../frequency/texts.ts';
import type { Page } from '../page/page.ts';
import { groupBy, unique } from '../support/collections.ts';
import type { Run } from '../support/run.ts';
import { startsOf } from './occurrences.ts';
import { holdsPick, repeats, type PeakPick } from './pick.ts';

export interface Template {
  /** The picks that its pages hold, each with the frequency that it has now. The one that defines it comes first. */
  picks: PeakPick[];
  /** Page ids. */
  pages: string[];
}

interface Held {
  pick: PeakPick;
  pages: Set<Page>;
}

/** Two picks that each reach pages that the other misses are one layout if this share of their pages is common. */
const SAME_LAYOUT = 0.8;

function holdersOf(pages: readonly Page[], picks: readonly PeakPick[], run: Run): Held[] {
  const held = picks.map((pick) => ({ pick: { ...pick, f: 0 }, pages: new Set<Page>() }));
  for (const [page, text] of textsOf(pages, run, 'Matching pages to templates')) {
    for (const { pick, pages: holders } of held) {
      if (!holdsPick(text, pick)) continue;
      holders.add(page);
      pick.f += pick.kind === 'page' ? 1 : startsOf(text, pick.fragments[0]).length;
    }
  }
  return held.filter((one) => one.pages.size);
}

const sharedBy = (pages: Iterable<Page>, others: Set<Page>): number =>
  [...pages].filter((page) => others.has(page)).length;

/** Narrowest first, and picks of layouts before those of records. */
function rankedLayouts(held: Held[]): Held[] {
  const layouts: Held[] = [];
  for (const { pick, pages } of held) {
    const twin = layouts.find((layout) => {
      const common = sharedBy(pages, layout.pages);
      const [fewer, more] = [pages.size, layout.pages.size].sort((a, b) => a - b);
      return repeats(layout.pick) === repeats(pick) && common < fewer && common >= SAME_LAYOUT * more;
    });
    if (twin) for (const page of pages) twin.pages.add(page);
    else layouts.push({ pick, pages: new Set(pages) });
  }
  return layouts.sort((a, b) => Number(repeats(a.pick)) - Number(repeats(b.pick)) || a.pages.size - b.pages.size);
}

function areCopies(pages: Page[]): boolean {
  const [first] = pages;
  return pages.every((page) => page.size === first.size && page.hash === first.hash);
}

/** Largest first. A page, or copies of one, make a template only as a list of records. */
export function assignTemplates(pages: readonly Page[], picks: readonly PeakPick[], run: Run = {}): Template[] {
  if (!picks.length) return [];
  const held = holdersOf(pages, picks, run);
  const layouts = rankedLayouts(held);
  const templates = [...groupBy(pages, (page) => layouts.find((layout) => layout.pages.has(page)))].flatMap(
    ([layout, members]) => {
      if (!layout || (layout.pick.kind !== 'record' && areCopies(members))) return [];
      const own = held.filter(
        (one) => 2 * sharedBy(members, one.pages) >= Math.min(members.length, one.pages.size + 1),
      );
      return { picks: unique([layout.pick, ...own.map((one) => one.pick)]), pages: members.map((page) => page.id) };
    },
  );
  return templates.sort((a, b) => b.pages.length - a.pages.length);
}

export const peaksOf = (picks: readonly PeakPick[]): number[] => unique(picks.map((pick) => pick.f));

export const templateName = (site: string, index: number, templates: number): string =>
  templates > 1 ? `${site}, template ${index + 1}` : site;
