/** What a page says about itself: title, address and language. */
import type { Page } from './page.ts';
import { collapseSpace, textOf } from './visible-text.ts';
import { truncate } from '../support/strings.ts';

/** The title element's text, or a text document's first line. */
export function titleOf(page: Page): string {
  if (page.kind === 'text') return truncate(collapseSpace(/\S.*/.exec(page.text)?.[0] ?? ''), 120);
  const title = page.tree.nodes.find(
    (node) => node.name === 'title' && (page.kind === 'xml' || !node.foreignNamespace),
  );
  return title ? textOf(title) : '';
}

/** The content of the first meta tag with this name, property or http-equiv. */
export function metaContent(page: Page, key: string): string | undefined {
  const keyed = page.tree
    .all('meta')
    .find((meta) => (meta.attr('property') ?? meta.attr('name') ?? meta.attr('http-equiv'))?.toLowerCase() === key);
  return keyed?.attr('content');
}

/** The address that its container recorded, else the one that a browser or the page itself wrote down. */
export function urlOf(page: Page): string | null {
  if (page.url || page.kind !== 'html') return page.url;
  const savedFrom = /<!-- saved from url=\(\d+\)(\S+)/.exec(page.text.slice(0, 2000))?.[1];
  const canonical = page.tree.all('link').find((link) => link.attr('rel')?.toLowerCase() === 'canonical');
  const claims = [savedFrom, canonical?.attr('href'), metaContent(page, 'og:url')];
  return (
    claims.map((claim) => claim?.trim()).find((claim) => claim && /^https?:\/\//i.test(claim) && URL.canParse(claim)) ??
    null
  );
}

/** Makes the page's links absolute. They stay as written where the page has no known address. */
export function linkResolver(page: Page): (link: string) => string {
  const resolve = (link: string, base?: string) => (URL.canParse(link, base) ? new URL(link, base).href : undefined);
  const url = urlOf(page) ?? undefined;
  const declared = page.tree
    .all('base')
    .find((base) => base.attr('href') !== undefined)
    ?.attr('href');
  const base = (declared === undefined ? undefined : resolve(declared, url)) ?? url;
  return (link) => resolve(link, base) ?? link.trim();
}

/** The declared language tag, such as "de-CH". */
export function languageOf(page: Page): string | undefined {
  const html = page.tree.root.elements[0];
  const declared =
    html?.attr('lang') ??
    html?.attr('xml:lang') ??
    metaContent(page, 'content-language') ??
    metaContent(page, 'og:locale');
  return declared?.trim().replace('_', '-') || undefined;
}
