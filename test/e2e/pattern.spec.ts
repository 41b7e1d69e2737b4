import { expect, test } from './support/app.ts';

const product = (name: string, price: number, extra = '') =>
  `<h1>${name}</h1>${extra}<p><b>Price:</b> ${price} EUR</p>` +
  `<ul>${[1, 2, 3].map((size) => `<li class="offer"><i>${name} ${size}</i> ${price * size}</li>`).join('')}</ul>`;

const PAGES = {
  'a.html': product('Fig', 3),
  'b.html': product('Pear', 4, '<aside>Sale</aside>'),
  'c.html': product('Plum', 5),
  'd.html': product('Lime', 6, '<aside>New</aside>'),
  'gone.html': product('Gone', 7).replaceAll('h1>', 'h2>'),
};

test('a variable points at the page and back, and one key makes it a column', async ({ app, page }) => {
  // In a narrow cell the page is drawn scaled, which Playwright's pointer does not allow for.
  await page.setViewportSize({ width: 800, height: 1400 });
  await app.open(PAGES, [{ step: 'pattern', params: { support: 0.8 } }]);
  const cell = app.cell('pattern');
  const inspector = cell.getByRole('group', { name: 'Selected node' });
  const saved = cell.frameLocator('iframe');
  await expect(cell).toContainText('explains 4 of 5 pages');

  await cell.getByRole('treeitem', { name: /^x2: A contractible/ }).hover();
  await expect(inspector).toContainText('Empty in 2 of 4 matches');
  await expect.poll(() => app.tinted(cell)).toContain('Fig');
  await saved.getByRole('heading').hover({ position: { x: 10, y: 15 } });
  await expect(inspector.getByRole('button', { name: 'Lime' })).toBeVisible();
  await inspector.hover();

  await cell.getByRole('radio', { name: 'Outline' }).first().click();
  await cell.getByRole('treeitem', { name: /^\? x1/ }).click();
  for (const key of ['f', 'n', 'n', 'f']) await page.keyboard.press(key);
  await app.settled();
  expect(String(await app.export(cell, 'CSV'))).toMatch(
    /page,heading,Price\r?\na.html,Fig,3 EUR\r?\nb.html,Pear,4 EUR/,
  );
  expect(await app.accessibilityFaults()).toEqual([]);

  await cell.getByRole('button', { name: 'Previous page' }).click();
  await expect(cell).toContainText('This page departs from the pattern. Expected <h1> in <body>, but found <h2>.');
  await cell.getByRole('button', { name: 'Show where' }).click();
  await expect(cell.getByRole('treeitem', { selected: true })).toHaveAccessibleName(/^h1/);

  await cell.getByRole('button', { name: 'Next page' }).click();
  await saved.getByText('Fig 2').click();
  await cell.getByRole('button', { name: 'ul > li.offer' }).click();
  await expect(cell).toContainText('explains all 15 selected elements');
});

test('a pattern of 5,000 nodes draws only what is in view', async ({ app, page }) => {
  const facts = (seed: string) =>
    Array.from({ length: 1250 }, (_, row) => `<p><b>Fact ${row}</b>${seed}${row}</p>`).join('');
  await app.open({ 'a.html': facts('a'), 'b.html': facts('b') }, [{ step: 'pattern', params: { lists: false } }]);
  const cell = app.cell('pattern');
  await expect(cell).toContainText('5,003 nodes');
  await cell.getByRole('tree').press('End');
  await expect(cell.getByRole('treeitem', { selected: true })).toHaveAccessibleName(/^\? x1250/);
  expect(await cell.getByRole('treeitem').count()).toBeLessThan(200);
  await page.keyboard.press('ArrowLeft');
  await page.keyboard.press('ArrowLeft');
  await expect(cell.getByRole('treeitem', { selected: true })).toHaveAttribute('aria-expanded', 'false');
  await page.keyboard.press('0');
  await expect(cell.getByRole('treeitem')).toHaveCount(1);
});
