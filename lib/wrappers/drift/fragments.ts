/** A page's template, as the fixed texts and elements that it shares with its like. */
import type { Page } from '../../page/page.ts';
import { collapseSpace } from '../../page/visible-text.ts';
import { countAll } from '../../support/collections.ts';
import { sample } from '../../support/random.ts';
import type { Profile } from './profile.ts';
import { isWorded, markupKey } from './traits.ts';

const KEPT_FRAGMENTS = 40;
const LONGEST_TEXT = 60;
/** A fragment is the template's if this share of the pages has it. */
const TEMPLATE_SHARE = 0.8;
/** Fewer fragments than this are no sign of a layout. */
const FEWEST_FRAGMENTS = 4;
/** Fewer pages than this cannot tell fixed text from data. */
export const FEWEST_PAGES = 3;
const FAMILIAR_FIT = 0.6;

export interface Fragments {
  texts: Set<string>;
  markup: Set<string>;
}

export type Template = Pick<Profile, 'texts' | 'markup'>;

/** The shares of a template's texts and elements that a page has. */
export interface Fit {
  texts: number;
  markup: number;
}

export function fragmentsOf(page: Page): Fragments {
  const fragments: Fragments = { texts: new Set(), markup: new Set() };
  if (page.kind === 'text') return fragments;
  for (const node of page.tree.nodes) {
    if (node.type === 'tag') {
      if (page.kind === 'xml' || node.attr('class')) fragments.markup.add(markupKey(node));
    } else if (isWorded(node)) {
      const text = node.data.trim();
      if (text.length <= LONGEST_TEXT && !/\d/.test(text)) fragments.texts.add(collapseSpace(text));
    }
  }
  return fragments;
}

export function templateOf(pages: readonly Fragments[]): Template {
  const shared = (kind: keyof Fragments) => {
    const counts = [...countAll(pages.flatMap((page) => [...page[kind]]))];
    const kept = counts.filter(([, count]) => count >= TEMPLATE_SHARE * pages.length).map(([fragment]) => fragment);
    return sample(kept, KEPT_FRAGMENTS);
  };
  return { texts: pages.length < FEWEST_PAGES ? [] : shared('texts'), markup: shared('markup') };
}

export function fitOf(template: Template, page: Fragments): Fit {
  const shareOf = (kind: keyof Fragments) => {
    const wanted = template[kind];
    return wanted.length < FEWEST_FRAGMENTS ? 1 : wanted.filter((one) => page[kind].has(one)).length / wanted.length;
  };
  return { texts: shareOf('texts'), markup: shareOf('markup') };
}

export function isFamiliar({ texts, markup }: Fit): boolean {
  return Math.min(texts, markup) >= FAMILIAR_FIT;
}
