/** A page's addresses: those that it is known by, and those that it links to. */
import { urlOf } from '../page/metadata.ts';
import type { Page } from '../page/page.ts';
import type { Value } from '../page/span.ts';
import { attributeValue } from '../page/values.ts';
import type { Claim, Lexicon } from './classify.ts';
import type { Line } from './lines.ts';
import { rangesOf } from './matchers.ts';

const ADDRESS = /(?<![\w.+-])([\w.+-]+)@([\w-]+(?:\.[\w-]+)+)/g;

/** The user names and hosts of the page's e-mail addresses and of its own URL. */
export function addressesOf(page: Page, lines: Line[]) {
  const texts = lines.flatMap(({ text, references }) => [text, ...references.map((node) => node.attr('href') ?? '')]);
  const addresses = texts.filter((text) => text.includes('@')).flatMap((text) => [...text.matchAll(ADDRESS)]);
  const url = URL.parse(urlOf(page) ?? '');
  return {
    accounts: [...new Set([...addresses.map((match) => match[1]), ...(url?.pathname.match(/(?<=~)\w+/) ?? [])])],
    hosts: [...new Set([...addresses.map((match) => match[2]), ...(url ? [url.hostname] : [])])],
  };
}

/** Addresses and files that a line links to without showing them. */
export function* referencesOf(
  { references }: Line,
  page: Page,
  { matchers }: Lexicon,
): Generator<Value & Pick<Claim, 'matcher'>> {
  for (const node of references) {
    const target = attributeValue(node, node.name === 'a' ? 'href' : 'src', page.text);
    if (!target) continue;
    const scheme = /^\s*(?:mailto|tel): ?/i.exec(target.text)?.[0] ?? '';
    const text = target.text.slice(scheme.length).split('?')[0].trim();
    const matcher = matchers.find(({ patterns }) =>
      patterns.some((pattern) => rangesOf(pattern, text).some(({ from, to }) => to - from === text.length)),
    );
    // Every link has a URL: only those that the text spells out are units.
    if (matcher && (scheme || matcher.name !== 'url') && !matcher.except.has(text)) {
      const start = Math.min(target.start + scheme.length, target.end);
      yield { text, start, end: Math.min(start + text.length, target.end), matcher };
    }
  }
}
