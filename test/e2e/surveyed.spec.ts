import { offersOf, SEARCHES, SHOPS } from '../../lib/examples/price-comparison/shops.ts';
import { labelOf, shop } from '../label/pages.ts';
import { expect, test } from './support/app.ts';

test('the price comparison has every shop’s offers in one table, with no labels', async ({ app }) => {
  await app.openExample('price-comparison');
  const lines = String(await app.export(app.cell('label'), 'CSV'))
    .trim()
    .split('\n');
  const searches = Object.keys(SEARCHES) as (keyof typeof SEARCHES)[];
  const offers = SHOPS.flatMap((one) =>
    searches.flatMap((search) => offersOf(one, search).map((offer) => ({ ...offer, ...one }))),
  );
  expect(lines).toHaveLength(1 + offers.length);
  for (const { host, product, price } of offers) {
    expect(lines.filter((line) => line.includes(host) && line.includes(`${product},${price},`))).toHaveLength(1);
  }
});

test('SoftMealy’s transducer is drawn, and the keyboard reads its guards', async ({ app }) => {
  const files = shop();
  const labels = [labelOf(files, 'p1.html', { name: 'Kettle', price: '£11.50' })];
  await app.open(files, [{ step: 'label', params: { fields: ['name', 'price'], labels, method: 'softmealy' } }]);
  const cell = app.cell('label');
  await cell.getByRole('radio', { name: 'Rules' }).click();
  const diagram = cell.getByRole('group', { name: 'State diagram' });
  await expect(diagram.getByText('after name', { exact: true })).toBeVisible();
  await diagram.getByRole('img', { name: /^From “name” to “after name”/ }).focus();
  await expect(cell.getByRole('tooltip')).toContainText('| </h1>');
  expect(await app.accessibilityFaults()).toEqual([]);
});
