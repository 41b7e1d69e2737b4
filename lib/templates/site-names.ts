import path from 'node:path';
import { decodeHTML } from 'entities/decode';
import { textsOf } from '../frequency/texts.ts';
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

const titlePartsIn = (source: string): string[] => {
  const title = /<title\b[^<>]*>([^<]{0,300})/i.exec(source)?.[1] ?? '';
  return unique(decodeHTML(title).replace(/\s+/g, ' ').trim().split(TITLE_SEPARATOR)).filter(Boolean);
};

/** What a page's head says of its site. `urlOf` and `titleOf` are exact, but build a tree. */
export interface Claims {
  /** In its canonical link or the like. */
  host: string | undefined;
  /** The first and last parts of its title, undecoded: one of them is often the site's name. */
  brands: string[];
}

export function claimsOf(bytes: Uint8Array): Claims {
  const head = Buffer.from(bytes.buffer, bytes.byteOffset, Math.min(bytes.length, HEAD_BYTES)).toString('latin1');
  const url = SELF_REFERENCE.exec(head)?.[0].match(/https?:\/\/[\w.:-]+/i)?.[0];
  const parts = titlePartsIn(head);
  const brands = parts.filter((_, index) => index === 0 || index === parts.length - 1).map(detached);
  return { host: url && hostOf(detached(url)), brands };
}

/** The part that most of the titles have, such as the name after a dash. */
export function commonTitlePart(pages: readonly Page[]): string | undefined {
  const sampled = sample(pages, NAME_SAMPLE);
  const parts = [...textsOf(sampled)].flatMap(([, text]) => titlePartsIn(text));
  const [part, count = 0] = maxBy(countAll(parts), ([text, times]) => times - 1 / (1 + text.length)) ?? [];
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
