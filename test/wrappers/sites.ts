/** Small made-up sites whose right answers are known. */
import { Page } from '../../lib/page/page.ts';
import { seededRandom } from '../../lib/support/random.ts';
import { extractorOf } from '../../lib/wrappers/apply.ts';
import { plainRecords } from '../../lib/wrappers/field-values.ts';
import type { TypedLabel } from '../../lib/wrappers/labels/label.ts';
import { learnWrapper, type LearnOptions } from '../../lib/wrappers/learn.ts';
import type { Wrapper } from '../../lib/wrappers/wrapper.ts';

export type Truth = Record<string, string | string[] | null>;

export interface MadeSite {
  pages: Page[];
  truth: Truth[][];
  labels: (count: number) => TypedLabel[];
}

export function wordsFrom(seed: number) {
  const random = seededRandom(seed);
  const below = (bound: number) => Math.floor(random() * bound);
  const syllable = () => 'bdfgklmnprstvz'[below(14)] + 'aeiou'[below(5)];
  const word = () => `${syllable()}${syllable()}${syllable()}`.replace(/./, (first) => first.toUpperCase());
  return {
    below,
    word,
    title: () => Array.from({ length: 1 + below(3) }, word).join(' '),
    price: () => `$${5 + below(300)}.${10 + below(90)}`,
    digits: (length: number) => Array.from({ length }, () => 1 + below(9)).join(''),
  };
}

export const framed = (body: string, head = '') =>
  `<html><head><title>Shop</title>${head}</head><body><ul class="menu"><li><a href="/">Home</a></li>` +
  `<li><a href="/help">Help</a></li></ul>\n<div id="main">${body}</div>\n<p class="foot">Open daily</p></body></html>`;

export function siteOf(
  count: number,
  make: (any: ReturnType<typeof wordsFrom>, index: number) => { html: string; records: Truth[] },
  { seed = 1, kind = 'html' as Page['kind'] } = {},
): MadeSite {
  const any = wordsFrom(seed);
  const made = Array.from({ length: count }, (_, index) => make(any, index));
  const pages = made.map(({ html }, index) => Page.from(html, { name: `${index + 10}.${kind}`, kind }));
  const truth = made.map(({ records }) => records);
  return {
    pages,
    truth,
    labels: (labelled) => pages.slice(0, labelled).map(({ name }, index) => ({ page: name, records: truth[index] })),
  };
}

export async function learnt(pages: Page[], labels: TypedLabel[], options?: LearnOptions): Promise<Wrapper> {
  const learning = await learnWrapper(pages, labels, options);
  if (learning.kind !== 'learned') throw new Error(learning.reason);
  return learning.wrapper;
}

export async function tableOf(wrapper: Wrapper, pages: Page[]) {
  const extract = await extractorOf(wrapper);
  return pages.map((page) => plainRecords(wrapper.fields, extract(page)));
}

/** Specification rows that go missing and change their order from page to page. */
export const books = (count = 16, seed = 1) =>
  siteOf(
    count,
    (any, index) => {
      const record = {
        title: any.title(),
        price: any.price(),
        isbn: index % 4 === 3 ? null : any.digits(13),
        publisher: any.word(),
      };
      const rows = Object.entries({
        Pages: any.digits(3),
        ISBN: record.isbn,
        Code: any.digits(13),
        Publisher: record.publisher,
      })
        .filter(([, value]) => value)
        .map(([label, value]) => `<tr><td>${label}:</td><td>${value}</td></tr>`);
      if (index % 3 === 2) rows.reverse();
      const was = index % 5 === 4 ? `<span class="was">${any.price()}</span>` : '';
      const body = `<h1>${record.title}</h1><p>${was}<span class="now">${record.price}</span></p><table>${rows.join('')}</table>`;
      return { html: framed(body), records: [record] };
    },
    { seed },
  );

export const catalogue = (count = 8, seed = 1) =>
  siteOf(
    count,
    (any) => {
      const records = Array.from({ length: 3 + any.below(4) }, () => ({ name: any.title(), price: any.price() }));
      const items = records.map(({ name, price }) => `<li><b>${name}</b> costs <i>${price}</i></li>\n`);
      return { html: framed(`<ol>\n${items.join('')}</ol>`), records };
    },
    { seed },
  );
