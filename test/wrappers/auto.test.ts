import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { describeWrapper } from '../../lib/wrappers/apply.ts';
import { placeLabels } from '../../lib/wrappers/labels/place.ts';
import { learnFromTraining, trainingOf } from '../../lib/wrappers/learn.ts';
import { nextPageToLabel } from '../../lib/wrappers/next-page.ts';
import { selectValues, withSelector } from '../../lib/wrappers/selector.ts';
import { books, catalogue, framed, learnt, siteOf, tableOf, type MadeSite, type Truth } from './sites.ts';

async function expectRight(site: MadeSite, labelled = 1) {
  expect(await tableOf(await learnt(site.pages, site.labels(labelled)), site.pages)).toEqual(site.truth);
}

describe('a record a page', () => {
  test('one labelled page is enough for missing and reordered fields', () =>
    fc.assert(
      fc.asyncProperty(fc.nat(), (seed) => expectRight(books(16, seed))),
      { numRuns: 12 },
    ));

  test('takes all of a repeated field, though the label had one', () =>
    expectRight(
      siteOf(9, (any, index) => {
        const authors = Array.from({ length: 1 + (index % 3) }, any.title);
        const links = authors.map((author) => `<a href="/by/${any.digits(3)}">${author}</a>`).join(', ');
        return {
          html: framed(`<p class="by">By ${links}</p>`),
          records: [{ author: index % 3 ? authors : authors[0] }],
        };
      }),
    ));

  test('splits a list written in one text', () =>
    expectRight(
      siteOf(8, (any, index) => {
        const tags = Array.from({ length: 2 + (index % 3) }, any.word);
        return { html: framed(`<p>Tags: ${tags.join(', ')}</p>`), records: [{ tags }] };
      }),
    ));

  test('keeps a rule for each labelled layout', () =>
    expectRight(
      siteOf(12, (any, index) => {
        const record = { name: any.title(), price: any.price() };
        const body =
          index % 2
            ? `<section><h2 class="sale">${record.name}</h2><em>Now ${record.price} only</em></section>`
            : `<h1>${record.name}</h1><dl><dt>Price</dt><dd>${record.price}</dd></dl>`;
        return { html: framed(body), records: [record] };
      }),
      2,
    ));

  test('reads attributes and JSON-LD', () =>
    expectRight(
      siteOf(8, (any) => {
        const record = { sku: any.digits(8), image: `/i/${any.digits(4)}.png?a&b` };
        const data = JSON.stringify({ '@type': 'Product', id: any.digits(8), offers: [{ sku: record.sku }] });
        const image = `<img src="/logo.png"><img class="photo" src="${record.image.replace('&', '&amp;')}">`;
        return { html: framed(image, `<script type="application/ld+json">${data}</script>`), records: [record] };
      }),
    ));

  test('follows a column that moves in its table', () =>
    expectRight(
      siteOf(9, (any, index) => {
        const cells = Object.entries({ Width: any.digits(2), Height: any.digits(3), Depth: any.digits(3) });
        const record = { height: cells[1][1] };
        cells.push(...cells.splice(0, index % 3));
        const row = (tag: string, part: number) =>
          `<tr>${cells.map((cell) => `<${tag}>${cell[part]}</${tag}>`).join('')}</tr>`;
        return { html: framed(`<table>${row('th', 0)}${row('td', 1)}</table>`), records: [record] };
      }),
    ));

  test('a rejected place moves the rule, and an unknown field does not', async () => {
    const site = siteOf(8, (any, index) => {
      const [old, price, name] = [any.price(), any.price(), any.title()];
      const struck = index % 2 ? `<b class="price old">${old}</b> ` : '';
      return {
        html: framed(`<h1>${name}</h1><p>${struck}<b class="price">${price}</b></p>`),
        records: [{ name, price }],
      };
    });
    const { fields, examples } = placeLabels(site.pages, site.labels(1));
    const page = site.pages[1];
    examples.push({ page, records: [], complete: true, rejected: { price: selectValues(page, '.old') } });
    examples[1].records.push({ name: selectValues(page, 'h1') });
    const learning = await learnFromTraining(trainingOf(fields, examples, site.pages));
    expect(learning.kind === 'learned' && (await tableOf(learning.wrapper, site.pages))).toEqual(site.truth);
  });
});

describe('lists', () => {
  const cards = (seed: number) =>
    siteOf(
      6,
      (any, page) => {
        const records: Truth[] = Array.from({ length: 7 }, (_, row) => ({
          name: page && row === 4 ? null : any.title(),
          price: (page + row) % 4 === 2 ? null : any.price(),
          stock: any.below(4) ? 'In stock' : 'Sold out',
        }));
        const card = (record: Truth) => {
          const parts = Object.entries(record).flatMap(([field, value]) =>
            value ? `<span class="${field[0]}">${value}</span>` : [],
          );
          return `<div class="card">${(page > 1 && any.below(3) ? parts.reverse() : parts).join(' ')}</div>`;
        };
        return { html: framed(records.map(card).join('\n')), records };
      },
      { seed },
    );

  test('missing, reordered and equal values stay in their rows', () =>
    fc.assert(
      fc.asyncProperty(fc.nat(), (seed) => expectRight(cards(seed))),
      { numRuns: 12 },
    ));

  test('two labelled records bring the rest', async () => {
    const site = catalogue();
    const [first] = site.labels(1);
    const wrapper = await learnt(site.pages, [{ ...first, records: first.records.slice(0, 2), complete: false }]);
    expect(await tableOf(wrapper, site.pages)).toEqual(site.truth);
  });

  test('a value that every row shares is not taken for the label of the next', () =>
    expectRight(
      siteOf(2, (any) => {
        const records = Array.from({ length: 400 }, () => ({ name: any.title(), state: 'ok' }));
        return {
          html: framed(`<table>${records.map(({ name }) => `<tr><td>${name}<td>ok`).join('')}</table>`),
          records,
        };
      }),
    ));

  test('a list of one item is still a list', () =>
    expectRight(
      siteOf(6, (any, index) => {
        const records = Array.from({ length: 1 + index }, () => ({ name: any.title(), price: any.price() }));
        return {
          html: framed(
            `<ol>${records.map(({ name, price }) => `<li><b>${name}</b> <i>${price}</i></li>`).join('')}</ol>`,
          ),
          records,
        };
      }),
    ));

  test('records with no element of their own take the heading above them', () =>
    expectRight(
      siteOf(6, (any) => {
        const groups = Array.from({ length: 3 }, () => ({
          town: any.word(),
          inns: Array.from({ length: 2 + any.below(3) }, () => ({ inn: any.title(), rooms: any.digits(2) })),
        }));
        const html = groups.map(
          ({ town, inns }) =>
            `<h2>${town}</h2>${inns.map(({ inn, rooms }) => `<b>${inn}</b> (${rooms} rooms)<br>`).join('\n')}`,
        );
        return {
          html: framed(html.join('')),
          records: groups.flatMap(({ town, inns }) => inns.map((inn) => ({ town, ...inn }))),
        };
      }),
    ));

  test('reads XML, with several values in a record', () =>
    expectRight(
      siteOf(
        4,
        (any) => {
          const records = Array.from({ length: 4 }, (_, row) => ({
            key: any.digits(6),
            author: row % 2 ? [any.title(), any.title()] : any.title(),
            year: any.digits(4),
          }));
          const entries = records.map(
            ({ key, author, year }) =>
              `<paperItem key="${key}">${[author]
                .flat()
                .map((name) => `<author>${name}</author>`)
                .join('')}<year>${year}</year></paperItem>`,
          );
          return { html: `<papers>${entries.join('\n')}</papers>`, records };
        },
        { kind: 'xml' },
      ),
    ));
});

describe('reading and overwriting rules', () => {
  test('each selector shown finds what its rule does', async () => {
    const site = books();
    const rules = await describeWrapper(await learnt(site.pages, site.labels(1)));
    expect(rules.find(({ subject }) => subject === 'isbn')?.text).toBe('The first <td> after the text “ISBN”.');
    expect(rules.find(({ subject }) => subject === 'price')?.css).toBe('span.now');
    for (const { subject, css, xpath } of rules) {
      for (const selector of css ? [css, xpath!] : [xpath!]) {
        const found = site.pages.map((page) => selectValues(page, selector)[0]?.text ?? null);
        expect(found, selector).toEqual(site.truth.map(([record]) => record[subject]));
      }
    }
  });

  test.each(['auto', 'lr'] as const)("a selector's values go to their own rows under %s", async (method) => {
    const site = catalogue();
    const wrapper = await learnt(site.pages, site.labels(3), { method });
    const changed = withSelector(withSelector(wrapper, 'price', 'ol li:nth-child(2) i'), 'again', '//ol/li/b');
    const expected = site.truth[5].map((record, row) => ({
      ...record,
      price: row === 1 ? record.price : null,
      again: record.name,
    }));
    expect((await tableOf(changed, site.pages))[5]).toEqual(expected);
    expect(withSelector(withSelector(wrapper, 'price', 'i'), 'price', null)).toEqual(wrapper);
  });

  test('selectors read attributes and computed text, and bad ones are refused', async () => {
    const site = catalogue();
    const texts = (selector: string) => selectValues(site.pages[0], selector).map(({ text }) => text);
    expect(texts('.menu a::attr(href)')).toEqual(['/', '/help']);
    expect(texts('//a[.="Help"]/@href')).toEqual(['/help']);
    expect(texts('substring-after(//p[@class="foot"], " ")')).toEqual(['daily']);
    const wrapper = await learnt(site.pages, site.labels(1));
    expect(() => withSelector(wrapper, 'price', '//i[')).toThrow(/not XPath/);
    expect(() => withSelector(wrapper, 'price', 'i[')).toThrow(/not a CSS selector/);
  });
});

describe('the page to label next', () => {
  const priced = (odd: number) =>
    siteOf(10, (any, index) => {
      const price = any.price();
      const head = `<meta property="price" content="${index === odd ? '$1.00' : price}">`;
      return { html: framed(`<p class="price">${price}</p>`, head), records: [{ price }] };
    });

  test('is the one on which good rules disagree', async () => {
    const site = priced(7);
    const suggestion = await nextPageToLabel(await learnt(site.pages, site.labels(1)), site.pages);
    expect(suggestion).toMatchObject({ page: site.pages[7], field: 'price' });
    expect(suggestion?.reason).toMatch(/disagree on price: .*\$1\.00/);
  });

  test('is none when nothing is in doubt, or only on pages left out', async () => {
    const site = priced(7);
    const wrapper = await learnt(site.pages, site.labels(1));
    expect(await nextPageToLabel(wrapper, site.pages, { except: [site.pages[7].id] })).toBeNull();
  });
});
