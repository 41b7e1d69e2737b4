/** Where a site's mistakes are likeliest: the longest text that was removed, and the most repeated that was kept. */
import { streamPages, type Page } from '../page/page.ts';
import { getOrSet } from '../support/collections.ts';
import { sample } from '../support/random.ts';
import { explainContent, type Part } from './explain.ts';
import type { ContentModel } from './model.ts';

export interface Finding {
  /** Its longest instance, and the id of the page that has it. */
  part: Part;
  page: string;
  /** How many of the pages reviewed have it. */
  pages: number;
}

export interface Review {
  pages: number;
  longestRemoved: Finding[];
  mostRepeated: Finding[];
}

const PAGES_REVIEWED = 24;
const FINDINGS_LISTED = 8;

export async function reviewSite(model: ContentModel, pages: readonly Page[]): Promise<Review> {
  const reviewed = model.template ? sample(pages, PAGES_REVIEWED) : [];
  const removed = new Map<string, Finding>();
  const kept = new Map<string, Finding>();
  for (const page of streamPages(reviewed)) {
    const seen = new Set<Finding>();
    for (const part of await explainContent(model, page)) {
      const fresh = () => ({ part, page: page.id, pages: 0 });
      const finding = part.kept ? getOrSet(kept, part.text, fresh) : getOrSet(removed, part.selector, fresh);
      if (part.length > finding.part.length) Object.assign(finding, { part, page: page.id });
      seen.add(finding);
    }
    for (const finding of seen) finding.pages++;
  }
  const top = (findings: Finding[], scoreOf: (finding: Finding) => number) =>
    findings.sort((a, b) => scoreOf(b) - scoreOf(a) || b.part.length - a.part.length).slice(0, FINDINGS_LISTED);
  return {
    pages: reviewed.length,
    longestRemoved: top([...removed.values()], ({ part }) => part.length),
    mostRepeated: top(
      [...kept.values()].filter(({ pages }) => pages > 1),
      ({ pages }) => pages,
    ),
  };
}
