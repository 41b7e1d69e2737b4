/** Small made-up sites for the tests of the spectrum and of templates. */
import { Page } from '../../lib/page/page.ts';
import { seededRandom } from '../../lib/support/random.ts';

export type Files = Record<string, string>;

export function wordsFrom(seed: number): (count: number) => string {
  const random = seededRandom(seed);
  const letter = () => 'abcdefghijklmnopqrstuvwxyz'[Math.floor(random() * 26)];
  const word = () => Array.from({ length: 3 + Math.floor(random() * 6) }, letter).join('');
  return (count) => Array.from({ length: count }, word).join(' ');
}

function frame(site: string, title: string, main: string): string {
  const own = wordsFrom([...site].reduce((seed, letter) => seed * 31 + letter.charCodeAt(0), 7) | 0);
  const menu = Array.from({ length: 5 }, () => `<a class="${own(1)}" href="/${own(1)}/${own(1)}.html">${own(2)}</a>`);
  return `<!DOCTYPE html>
<html><head><meta charset="utf-8"><title>${title} | ${site}</title><link rel="stylesheet" href="/${site}/${own(1)}.css"></head>
<body><nav id="${site}-menu">${menu.join('\n')}</nav>
${main}
<footer class="${own(1)}">Published by ${site} since long ago, ${own(6)}</footer></body></html>`;
}

const numbered = (prefix: string, count: number, make: (index: number) => string): Files =>
  Object.fromEntries(Array.from({ length: count }, (_, index) => [`${prefix}-${index}.html`, make(index)]));

export const OFFER = '<aside class="offer">Members pay no postage on this one, all through the winter</aside>';

/** Pages with a title, a price and a text. The first `offers` also have an optional part. */
export function articles(site: string, count: number, offers = 0): Files {
  const words = wordsFrom(site.length * 1000 + site.charCodeAt(0));
  return numbered(site, count, (index) => {
    const main = `<article class="story-of-${site}"><h1 class="headline">${words(3)}</h1>
<span class="price">${137 + index * 41}</span><div class="story-text"><p>${words(80)}</p></div>
<dl class="facts"><dt>Code</dt><dd>${words(1)}</dd></dl></article>${index < offers ? OFFER : ''}`;
    return frame(site, words(3), main);
  });
}

export const recordsOn = (page: number): number => 6 + (page % 4);

/** Result pages in the frame of the same site. */
export function listings(site: string, count: number): Files {
  const words = wordsFrom(99);
  const record = () =>
    `<li class="search-result"><a class="result-link" href="/${words(1)}">${words(3)}</a><em class="result-summary">${words(8)}</em><button class="save-for-later">Save this result for later</button></li>`;
  return numbered(`${site}-list`, count, (index) => {
    const records = Array.from({ length: recordsOn(index) }, record).join('\n');
    const main = `<form class="search-again"><input name="query"></form><h2 class="found">Results of your search</h2><ol class="search-results">${records}</ol>`;
    return frame(site, words(2), main);
  });
}

/** Pages that each come from a site of their own. */
export function strays(count: number): Files {
  const words = wordsFrom(5);
  return numbered('stray', count, () =>
    frame(words(1), words(3), `<div class="${words(1)}"><p>${words(60)}</p></div>`),
  );
}

export const pagesOf = (...sets: Files[]): Page[] =>
  sets.flatMap((files) => Object.entries(files).map(([name, text]) => Page.from(text, { name })));

export const namesOf = (pages: { name: string }[]): string[] => pages.map(({ name }) => name).sort();

export const namesIn = (files: Files): string[] => Object.keys(files).sort();
