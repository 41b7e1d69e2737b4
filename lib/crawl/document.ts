/** What a crawler keeps of a page: its words and its links. */
import { metaContent, titleOf } from '../page/metadata.ts';
import type { PageNode } from '../page/node.ts';
import type { Page } from '../page/page.ts';
import { isBlock, textOf } from '../page/visible-text.ts';
import { countAll, getOrSet } from '../support/collections.ts';
import { hashOf } from '../support/hash.ts';
import { detached, foldText } from '../support/strings.ts';
import { canonicalUrl, isWorthFetching } from './urls.ts';

export interface Link {
  url: string;
  anchor: string;
  /** The text around it on its line, and the heading above it. */
  near: string;
  heading: string;
  /** The same for the links in like places under one heading of its page, such as the items of a list. */
  siblings: string;
}

export interface Document {
  url: string;
  title: string;
  /** With their counts. */
  terms: Map<string, number>;
  links: Link[];
  /** The same for pages that differ only in their links' queries, as one page under many session ids does. */
  fingerprint: string;
}

const [MOST_CHARACTERS, NEAR_CHARACTERS] = [30_000, 60];

/** Words, with digits as zeros; pairs of characters where a script has no spaces. */
export function termsOf(text: string): string[] {
  const runs =
    foldText(text)
      .replace(/\d/g, '0')
      .match(/[\p{scx=Han}\p{scx=Hiragana}\p{scx=Katakana}]+|[\p{L}\p{M}]+|0{1,4}/gu) ?? [];
  return runs.flatMap((run) =>
    /^[\u3040-\u9fff]{3}/.test(run) ? Array.from({ length: run.length - 1 }, (_, at) => run.slice(at, at + 2)) : run,
  );
}

export function documentOf(page: Page, url: string): Document {
  const title = detached(titleOf(page));
  const text = textOf(page.tree.root).slice(0, MOST_CHARACTERS);
  const links = /nofollow|(?:^|,)\s*none\b/i.test(metaContent(page, 'robots') ?? '') ? [] : linksOf(page, url);
  const fingerprint = hashOf([title, text, ...links.map((link) => link.url.split('?')[0])].join('\n'));
  return { url, title, terms: countAll(termsOf(`${title} ${text}`)), links, fingerprint };
}

export function baseOf(page: Page, url: string): string {
  return (
    canonicalUrl(
      page.tree
        .all('base')
        .find((base) => base.attr('href'))
        ?.attr('href') ?? url,
      url,
    ) ?? url
  );
}

function linksOf(page: Page, pageUrl: string): Link[] {
  const base = baseOf(page, pageUrl);
  const links = new Map<string, Link>();
  let [heading, headingId] = ['', 0];
  for (const node of page.tree.nodes) {
    if (/^h[1-6]$/.test(node.name) && !node.children.some(({ name }) => name === 'a'))
      [heading, headingId] = [textOf(node).slice(0, NEAR_CHARACTERS), node.id];
    const target = targetOf(node);
    const url = target === undefined ? undefined : canonicalUrl(target, base);
    if (!url || url === pageUrl || !isWorthFetching(url)) continue;
    const anchor = (textOf(node) || (node.attr('alt') ?? node.elements[0]?.attr('alt') ?? '')).slice(
      0,
      2 * NEAR_CHARACTERS,
    );
    const place = [node.parent, node.parent?.parent, node.parent?.parent?.parent].map((above) => above?.name).join(' ');
    const link = getOrSet(links, url, () => ({
      url,
      anchor: '',
      near: detached(nearText(node)),
      heading: detached(heading),
      siblings: `${headingId} ${place}`,
    }));
    if (anchor.length > link.anchor.length) link.anchor = detached(anchor);
  }
  return [...links.values()];
}

function targetOf(node: PageNode): string | undefined {
  if (node.name === 'a' || node.name === 'area')
    return /\bnofollow\b/i.test(node.attr('rel') ?? '') ? undefined : node.attr('href');
  if (node.name === 'frame' || node.name === 'iframe') return node.attr('src');
  const isRefresh = node.name === 'meta' && node.attr('http-equiv')?.toLowerCase() === 'refresh';
  return isRefresh ? /url\s*=\s*['"]?([^'"]+)/i.exec(node.attr('content') ?? '')?.[1] : undefined;
}

function nearText(link: PageNode): string {
  const outer = link.closest((node) => !node.parent || isBlock(node.parent) || node.parent.children.length > 1) ?? link;
  const plain = (node: PageNode | null) => (node && !isBlock(node) && node.name !== 'a' ? textOf(node) : '');
  return `${plain(outer.prev).slice(-NEAR_CHARACTERS)} ${plain(outer.next).slice(0, NEAR_CHARACTERS)}`;
}
