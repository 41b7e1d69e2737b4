import { describe, expect, it } from 'vitest';
import { Page } from '../../lib/page/page.ts';
import { draftRecords, fitDraft, suitsRecords } from '../../lib/records/index.ts';
import { draft, each, framed, itemPage, listPage, nameOf, NAMES, shop, TOWNS } from './pages.ts';

const ITEMS = [...Array(9).keys()];
const pagesOf = (texts: string[]) => texts.map((text, index) => Page.from(text, { name: `${index}.html` }));

describe('detail pages', () => {
  it('give a row a page, title first, and a missing labelled row shifts nothing', () => {
    const records = draft(...ITEMS.map(itemPage)).flat();
    expect(Object.keys(records[0])[0]).toBe('title');
    expect(records).toMatchObject(
      ITEMS.map((item) => ({
        title: nameOf(item),
        Code: `00${item + 10}`,
        'Weight (kg)': item % 3 ? String(item + 2) : null,
        'Made in': TOWNS[item % 7],
        'price (£)': `${100 + item * 7}.50`,
      })),
    );
  });

  it('are aligned by captions that have no colon', () => {
    const page = (item: number) =>
      framed(
        `<h1>${nameOf(item)}</h1><table>${item % 3 ? `<tr><td>Wood<td>${NAMES[item % 8].split(' ')[0]}` : ''}<tr><td>Town<td>${TOWNS[item % 8]}<tr><td>Maker<td>M${item}</table>`,
      );
    const records = draft(...ITEMS.map(page)).flat();
    expect(records.slice(0, 2)).toMatchObject([
      { Wood: null, Town: 'Ayr', Maker: 'M0' },
      { Wood: 'Birch', Town: 'Bath', Maker: 'M1' },
    ]);
  });

  it('leave a blank where a label has no value', () => {
    const page = (item: number) => itemPage(item).replace(item === 4 ? /\d+ kg/ : /^$/, '');
    expect(draft(...ITEMS.map(page))[4][0]).toMatchObject({ 'Weight (kg)': null, 'Made in': 'Ely' });
  });

  it('take JSON-LD with its spans, and pass over a broken script', () => {
    const data = (item: number) =>
      JSON.stringify({
        '@graph': [{ '@type': 'Product', name: nameOf(item), image: `/i/${item}.jpg`, offers: { gtin: 5000 + item } }],
      });
    const head = (item: number) =>
      `<link rel="canonical" href="https://shed.example/p/${item}"><script type="application/ld+json">{"a":</script><script type="application/ld+json">${data(item)}</script></head>`;
    const pages = pagesOf(ITEMS.map((item) => itemPage(item).replace('</head>', head(item))));
    const [
      {
        page,
        records: [record],
      },
    ] = draftRecords(fitDraft(pages), pages);
    expect(record.image[0].text).toBe('https://shed.example/i/0.jpg');
    expect(page.text.slice(record.gtin[0].start, record.gtin[0].end)).toBe('5000');
  });

  it('stay in one table when each has an id of its own, or a long text in other markup', () => {
    const story = (item: number) =>
      item % 2 ? `<blockquote>${nameOf(item).repeat(30)}</blockquote>` : `<pre>${nameOf(item).repeat(30)}</pre>`;
    const page = (item: number) =>
      itemPage(item)
        .replace('<main>', `<main><section id="${TOWNS[item % 8]}">`)
        .replace('</main>', story(item));
    expect(fitDraft(pagesOf(ITEMS.map(page))).layouts).toMatchObject([{ choice: 'page' }]);
  });

  it('can be drafted from one page, by its labels', () => {
    expect(draft(itemPage(1))[0]).toMatchObject([{ title: nameOf(1), Code: '0011', Weight: '3 kg' }]);
  });

  it('are not taken for template when each was saved twice', () => {
    expect(draft(...[1, 1, 2, 2, 4, 4].map(itemPage))[5][0]).toMatchObject({ title: nameOf(4) });
  });
});

it('tells the list pages of a site from its detail pages', () => {
  expect(draft(...Object.values(shop())).map(({ length }) => length)).toEqual([6, 6, 6, ...Array(18).fill(1)]);
});

it('gives no records for an empty page', () => {
  expect(draft('', '<script>go()</script>')).toEqual([[], []]);
});

describe('suitsRecords', () => {
  const prose = (seed: number, sentences: number) =>
    each(
      [...Array(sentences).keys()],
      (index) =>
        `The ${NAMES[(seed + index) % 8]} of ${TOWNS[(seed * 3 + index) % 8]} took ${seed * 31 + index} days to make.`,
    );

  it('is true of list pages and detail pages', () => {
    expect(suitsRecords(pagesOf(ITEMS.map(itemPage)))).toBe(true);
    expect(suitsRecords(pagesOf([listPage([0, 1, 2, 3]), listPage([4, 5, 6, 7]), listPage([8, 9, 10])]))).toBe(true);
  });

  it('is false of articles and threads', () => {
    const article = (item: number) =>
      framed(`<h1>${nameOf(item)}</h1>${each([3, 4, 5, 6], (length) => `<p>${prose(item * 7 + length, length)}</p>`)}`);
    const thread = (item: number) =>
      framed(
        each(
          [1, 16, 3, 9, 2],
          (length, post) =>
            `<div class="post"><a href="/u/${post}">${TOWNS[(item + post) % 8]}</a><div>${prose(item * 5 + post, length)}</div></div>`,
        ),
      );
    expect(suitsRecords(pagesOf(ITEMS.map(article)))).toBe(false);
    expect(suitsRecords(pagesOf(ITEMS.map(thread)))).toBe(false);
  });
});
