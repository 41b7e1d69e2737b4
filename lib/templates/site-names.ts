import path from 'node:path';
import { decodeHTML } from 'entities/decode';
import type { Page } from '../page/page.ts';
import { countAll, maxBy, unique } from '../support/collections.ts';
import { sample } from '../support/random.ts';
import { commonPrefix, detached, truncate } from '../support/strings.ts';

const HEAD_BYTES = 32_000;
const NAME_SAMPLE = 6;
const NAME_LENGTH = 48;
const SELF_REFERENCE = /<!-- saved from url=[^>]*|<(?:link|meta)\b[^<>]*(?:\bcanonical\b|og:url)[^<>]*/i;
const TITLE_SEPARATOR = /\s+[-–—·•»«>/]+\s+|\s*(?:[|｜]|::|:\s)\s*/;

export function hostOf(url: string | null | undefined): string | undefined {
  return (url && URL.canParse(url) && new URL(url).host.replace(/^www\./, '')) || undefined;
}

/** The host in a page's canonical link or the like. `urlOf` is exact, but builds a tree. */
export function claimedHost(bytes: Uint8Array): string | undefined {
  const head = Buffer.from(bytes.buffer, bytes.byteOffset, Math.min(bytes.length, HEAD_BYTES)).toString('latin1');
  const url = SELF_REFERENCE.exec(head)?.[0].match(/https?:\/\/[\w.:-]+/i)?.[0];
  return url && hostOf(detached(url));
}

/** The part that most of the titles have, such as the name after a dash. */
export function commonTitlePart(pages: readonly Page[]): string | undefined {
  const sampled = sample(pages, NAME_SAMPLE);
  const parts = sampled.flatMap((page) => {
    const title = /<title\b[^<>]*>([^<]*)/i.exec(page.text)?.[1] ?? '';
    page.release();
    return unique(decodeHTML(title).replace(/\s+/g, ' ').trim().split(TITLE_SEPARATOR)).filter(Boolean).reverse();
  });
  const [part, count = 0] = maxBy(countAll(parts), ([, times]) => times) ?? [];
  return part && count > sampled.length / 2 ? detached(truncate(part, NAME_LENGTH)) : undefined;
}

/** The innermost folder that holds all the pages. */
export function commonFolder(pages: readonly Page[]): string | undefined {
  const paths = pages.map(({ source, name }) => (path.basename(source) === name ? source : `${source}/${name}`));
  const folders = commonPrefix(paths).split(/[\\/]/).slice(0, -1);
  return folders.findLast((folder) => /[^.]/.test(folder));
}

/** Hands out names, numbering those that are taken: "Shop", "Shop 2". */
export function nameGiver(taken: Iterable<string>): (wanted: string) => string {
  const uses = countAll(taken);
  return (wanted) => {
    let name = wanted;
    let number = uses.get(wanted) ?? 1;
    while (uses.has(name)) name = `${wanted} ${++number}`;
    uses.set(name, 1).set(wanted, number);
    return name;
  };
}
