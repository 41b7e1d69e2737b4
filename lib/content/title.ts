/** Finds the slot that holds the pages' titles. */
import { metaContent, titleOf } from '../page/metadata.ts';
import type { Page } from '../page/page.ts';
import { collapseSpace } from '../page/visible-text.ts';
import { commonPrefix, commonSuffix } from '../support/strings.ts';
import type { Template } from './model.ts';
import type { Box, Line } from './outline.ts';

/** A title comes before its like, so only this many of a slot's boxes on a page are asked. */
export const TITLE_CANDIDATES = 2;

const LONGEST_TITLE = 300;
const HEADING_SCORES = new Map(Object.entries({ h1: 0.8, h2: 0.5, h3: 0.35, h4: 0.25 }));
const TITLE_NAME = /title|headline|heading|subject|titre|titel|titulo/i;
const TITLE_NAME_SCORE = 0.25;
const SEPARATOR = '[-|:–—·•»«›/_｜]';
const SITE_PREFIX = new RegExp(`^.*${SEPARATOR}\\s*`);
const SITE_SUFFIX = new RegExp(`\\s*${SEPARATOR}.*$`);

/** The site's name, as its title elements have it before and after each page's own words. */
export function titleAffixes(pages: Page[]): Template['titleAffixes'] {
  const titles = pages.map(titleOf).filter(Boolean);
  return [SITE_PREFIX.exec(commonPrefix(titles))?.[0] ?? '', SITE_SUFFIX.exec(commonSuffix(titles))?.[0] ?? ''];
}

/** The title element, less the site's name. */
export function declaredTitle(page: Page, [prefix, suffix]: Template['titleAffixes']): string {
  const title = titleOf(page);
  const rest = title.startsWith(prefix) ? title.slice(prefix.length) : title;
  return (suffix && rest.endsWith(suffix) ? rest.slice(0, -suffix.length) : rest) || title;
}

/** Scores a line from 0 to about 2, by whether it says what the page's metadata says and is set as a heading. */
export function titleScorer(page: Page, affixes: Template['titleAffixes'], guess = ''): (line: Line) => number {
  const declared = [declaredTitle(page, affixes), collapseSpace(metaContent(page, 'og:title') ?? ''), guess];
  const claims = declared.filter(Boolean).map((title) => title.toLowerCase());
  const shortestClaim = Math.min(...claims.map((claim) => claim.length));
  return (line) => {
    if (line.length > LONGEST_TITLE) return 0;
    if (line.linked && line.length * 2 < shortestClaim) return headingScore(line.box);
    const text = line.text.toLowerCase();
    let likeness = 0;
    for (const claim of claims) {
      if (claim.includes(text)) likeness = Math.max(likeness, text.length / claim.length);
      else if (text.includes(claim)) likeness = Math.max(likeness, (claim.length / text.length) ** 2);
      else likeness = Math.max(likeness, commonPrefix([claim, text]).length / Math.max(claim.length, text.length));
    }
    return likeness + headingScore(line.box);
  };
}

function headingScore(box: Box): number {
  const score = HEADING_SCORES.get(box.tag) ?? HEADING_SCORES.get(box.parent?.tag ?? '') ?? 0;
  return score + (TITLE_NAME.test(box.node.attr('class') ?? '') ? TITLE_NAME_SCORE : 0);
}
