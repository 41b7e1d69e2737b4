import path from 'node:path';
import { expect, test } from 'vitest';
import example from '../../../lib/examples/price-comparison/example.ts';
import { offersOf, resultPage, SEARCHES, SHOPS } from '../../../lib/examples/price-comparison/shops.ts';
import { Page } from '../../../lib/page/page.ts';
import { fitSites } from '../../../lib/templates/sites.ts';
import { extractorOf } from '../../../lib/wrappers/apply.ts';
import { plainRecords } from '../../../lib/wrappers/field-values.ts';
import { learnWrapper } from '../../../lib/wrappers/learn.ts';
import { linesOf, piecesOf, rowOf } from '../../../lib/wrappers/shopbot/lines.ts';
import { priceIn } from '../../../lib/wrappers/shopbot/price.ts';
import { unmold } from '../../support/cli.ts';
import { folderOf } from '../../support/folders.ts';

const searches = Object.keys(SEARCHES) as (keyof typeof SEARCHES)[];
const pagesOf = (shop) => searches.map((search) => Page.from(resultPage(shop, search), { name: `${search}.html` }));

async function shopBot(pages: Page[], labels: any[] = []) {
  const learning = await learnWrapper(pages, labels, { method: 'shopbot' });
  if (learning.kind !== 'learned') throw new Error(learning.reason);
  const { fields } = learning.wrapper;
  const extract = await extractorOf(learning.wrapper);
  return { fields, read: (page: Page, columns = fields) => plainRecords(columns, extract(page)) };
}

test.each(SHOPS)(
  'reads the products and prices of $name with no labels, also on a page that it never saw',
  async (shop) => {
    const pages = pagesOf(shop);
    const { fields, read } = await shopBot(pages.slice(1));
    expect(fields.slice(0, 3)).toEqual(['product', 'price', 'link']);
    searches.forEach((search, index) => {
      const offers = offersOf(shop, search).map(({ product, price }) => ({ product, price }));
      expect(read(pages[index], ['product', 'price'])).toEqual(offers);
    });
  },
);

test('the example’s shops are told apart', () => {
  const pages = example.files().map(({ name, content }) => Page.from(String(content), { name }));
  expect(
    fitSites(pages)
      .sites.map(({ name, pages }) => [name, pages.length])
      .sort(),
  ).toEqual(SHOPS.map(({ host }) => [host, searches.length]).sort());
});

test('the command learns without --labels', () => {
  const folder = folderOf(Object.fromEntries(pagesOf(SHOPS[0]).map(({ name, text }) => [name, text])));
  const wrapper = path.join(folderOf({}), 'shop.json');
  expect(unmold('learn', folder, '--method', 'shopbot', '--out', wrapper).status).toBe(0);
  const { stdout } = unmold('extract', path.join(folder, 'kettle.html'), '--wrapper', wrapper);
  expect(JSON.parse(stdout).records.map(({ price }) => price)).toEqual(
    offersOf(SHOPS[0], 'kettle').map(({ price }) => price),
  );
});

test('finds nothing on the page of another shop', async () => {
  const { read } = await shopBot(pagesOf(SHOPS[2]));
  expect(read(Page.from('<ol><li><a href="/a">Jug</a> only $3.00</ol>'))).toEqual([]);
});

test('labels name its columns', async () => {
  const pages = pagesOf(SHOPS[1]);
  const records = offersOf(SHOPS[1], 'kettle').map(({ product, price }) => ({ cost: price, item: product }));
  const { fields, read } = await shopBot(pages, [
    { page: 'kettle.html', records: records.slice(0, 1), complete: false },
  ]);
  expect(fields).toEqual(['cost', 'item']);
  expect(read(pages[0])).toEqual(records);
});

test('the word searched for, in bold, does not split a name', async () => {
  const pages = ['jug', 'pan', 'cup'].map((word) => {
    const names = [`Big <b>${word}</b>`, `<b>${word}</b> for two`, `Old <b>${word}</b> set`];
    return Page.from(
      `<h1>Shop</h1><ul>${names.map((name, index) => `<li>${name} <tt>$${word.charCodeAt(0) + index}</tt>`).join('')}</ul>`,
      { name: word },
    );
  });
  const { read } = await shopBot(pages);
  expect(read(pages[0]).map(({ product }) => product)).toEqual(['Big jug', 'jug for two', 'Old jug set']);
});

test('says why it does not apply', async () => {
  await expect(shopBot([Page.from('Jug $3\nPan $4', { kind: 'text' })])).rejects.toThrow('not plain text');
  await expect(shopBot(SHOPS.map((shop, index) => pagesOf(shop)[index]))).rejects.toThrow('one shop at a time');
  await expect(shopBot([Page.from('<p>Closed today')])).rejects.toThrow('No format');
});

test.each([
  ['<s>$12.00</s> $9.50', '$9.50'],
  ['<del><b>$12.00</b></del> <b>$9.50</b>', '$9.50'],
  ['<span class="price-old">$12.00</span> <span class="price-bold">$9.50</span>', '$9.50'],
  ['RRP: £30 Save £5 Now &pound;25', '£25'],
  ['$5 off! $1,299.00', '$1,299.00'],
  ['$19.99 Shipping $4.00', '$19.99'],
  ['$4.00 shipping, $19.99', '$19.99'],
  ['Model 300 1.299,00&nbsp;€', '1.299,00 €'],
  ['Pack of 12 $3.50', '$3.50'],
  ['<i>$</i><b>7</b>', '$7'],
  ['定価 2,000円 1,480円', '1,480円'],
  ['Model 300, 2 left', undefined],
])('the price in %s is %s', (html, price) => {
  const row = rowOf(Page.from(`<li>${html}`));
  const found = priceIn(linesOf(row, piecesOf(row, []), '<li>')[0]);
  expect(found && row.valueOf(found)?.text).toBe(price);
});
