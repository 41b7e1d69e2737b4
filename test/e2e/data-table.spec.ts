import { expect, test, type App } from './support/app.ts';
import { shopPages } from './support/pages.ts';

test('sorting, filtering, copying and exporting agree', async ({ app, page }) => {
  await app.open({ ...shopPages(12), 'sum.html': '<title>=1+1</title><p>A page with a formula for a title' }, []);
  const cell = app.cell('corpus');
  await cell.getByRole('button', { name: 'Bytes', exact: true }).click();
  await expect(cell.getByRole('gridcell').first()).toHaveText('sum.html');
  await cell.getByRole('gridcell').first().click();
  await page.keyboard.press('Shift+ArrowRight');
  await page.keyboard.press('ControlOrMeta+c');
  await expect.poll(() => page.evaluate(() => navigator.clipboard.readText())).toBe("sum.html\t'=1+1");

  await page.keyboard.press('Alt+ArrowDown');
  await page.getByLabel('Filter Title').fill('lamp 1');
  await expect(cell).toContainText('4 of 13 rows');
  await page.keyboard.press('Escape');
  await expect(cell.getByRole('grid')).toBeFocused();
  await cell.getByRole('button', { name: 'Export' }).click();
  await expect(page.getByRole('menu')).toContainText('Export 4 filtered of 13 rows');
  const file = await app.download(() => page.getByRole('menuitem', { name: 'CSV' }).click());
  expect(String(file).match(/lamp-\d+/g)).toEqual(['lamp-1', 'lamp-10', 'lamp-11', 'lamp-12']);

  await cell.getByRole('searchbox').fill('no such text');
  await cell.getByRole('button', { name: 'Clear the filters' }).click();
  await expect(cell.getByRole('status')).toHaveText('13 rows');
});

/** Makes the Corpus cell's table a long and wide one, whose first columns hold values of its one page. */
async function openLargeTable(app: App) {
  const html = shopPages(1)['lamp-1.html'];
  const valueOf = (source: string, text = source) => ({
    text,
    start: html.lastIndexOf(source),
    end: html.lastIndexOf(source) + source.length,
  });
  const columns = [
    'constructor',
    'material',
    'link',
    'price',
    ...Array.from({ length: 36 }, (_, index) => `extra ${index}`),
  ];
  const total = 100_000;
  await app.page.route(/\/api\/results\/[^/]+$/, async (route) => {
    const json = await (await route.fetch()).json();
    json.tables.pages = { title: 'Pages', rows: total, columns: columns.map((id) => ({ id, label: id })) };
    await route.fulfill({ json });
  });
  await app.page.route('**/profile', (route) => route.fulfill({ json: {} }));
  await app.page.route('**/rows', async (route) => {
    const { offset, limit } = route.request().postDataJSON();
    const [{ page }] = (await (await route.fetch({ postData: { offset: 0, limit: 1 } })).json()).rows;
    const first = { material: valueOf('&amp; glass', '& glass'), link: valueOf('/cart'), price: valueOf('£7') };
    const rows = Array.from({ length: Math.min(limit, total - offset) }, (_, step) => {
      const index = offset + step;
      return index
        ? { index, page, cells: { constructor: `row ${index + 1}` } }
        : { index, page, cells: first, blanks: { constructor: 'Absent' } };
    });
    await route.fulfill({ json: { total, rows } });
  });
  await app.open(shopPages(1), []);
}

test('a table of 100,000 rows and 40 columns draws only what is in view', async ({ app, page }) => {
  await openLargeTable(app);
  await expect(page.getByRole('columnheader')).toHaveCount(26);
  await page.getByRole('button', { name: 'Show 15 more columns' }).click();
  await expect(page.getByRole('columnheader')).toHaveCount(41);
  await page.getByRole('gridcell', { name: 'Absent' }).click();
  await page.keyboard.press('ControlOrMeta+ArrowDown');
  await expect(page.getByRole('gridcell', { selected: true })).toHaveText('row 100000');
  await expect(page.getByRole('gridcell', { selected: true })).toBeInViewport({ ratio: 0.9 });
  expect(await page.getByRole('row').count()).toBeLessThan(30);
});

test('the cursor and the highlight in the page stay in step', async ({ app, page }) => {
  await openLargeTable(app);
  const viewer = page.getByRole('complementary');
  const selected = page.getByRole('gridcell', { selected: true });
  await page.getByRole('gridcell', { name: '& glass' }).click();
  await page.keyboard.press('Enter');
  await expect.poll(() => app.tinted(viewer)).toEqual(['& glass', '£7']);
  const label = viewer.frameLocator('iframe').locator('unmold-layer .active');
  await expect(label).toHaveAttribute('data-label', 'material');
  await page.keyboard.press('ArrowRight');
  await expect(label).toHaveAttribute('data-label', 'link');
  const [frame, link] = await Promise.all([
    label.boundingBox(),
    viewer.frameLocator('iframe').getByText('Your basket').boundingBox(),
  ]);
  for (const side of ['x', 'y', 'width'] as const) expect(frame[side]).toBeCloseTo(link[side], 0);

  await viewer
    .frameLocator('iframe')
    .getByText('£7')
    .click({ position: { x: 4, y: 8 } });
  await expect(selected).toHaveText('£7');
  await viewer.getByRole('radio', { name: 'Source' }).click();
  await viewer.locator('[data-highlighted]', { hasText: '&amp; glass' }).click();
  await expect(selected).toHaveText('& glass');

  await page.reload();
  await expect.poll(() => app.tinted(viewer)).toEqual(['& glass']);
  await viewer.frameLocator('iframe').getByRole('heading').click();
  await page.keyboard.press('Escape');
  await expect(viewer).toBeHidden();
});
