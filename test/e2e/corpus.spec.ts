import { folderOf } from '../support/folders.ts';
import { expect, test } from './support/app.ts';
import { shopPages } from './support/pages.ts';

test('pages are flagged, excluded, moved, added and swapped', async ({ app, page }) => {
  const files = { ...shopPages(6), 'twin.html': shopPages(1)['lamp-1.html'], 'torn.zip': 'PK\x03\x04 cut short' };
  await app.open(files, []);
  const cell = app.cell('corpus');
  const click = (name: string) => cell.getByRole('button', { name }).click();

  await click('1 file skipped');
  await expect(page.getByRole('dialog').getByRole('grid')).toContainText('torn.zip');
  await page.keyboard.press('Escape');

  await click('Duplicate 1');
  await expect(cell).toContainText('1 of 7 rows');
  await click('Exclude 1 page');
  await expect(cell).toContainText('6 pages from 1 site, and 1 left out.');
  await click('Remove the filter');

  await cell.getByRole('gridcell', { name: 'lamp-1.html' }).click();
  await page.keyboard.press('Shift+ArrowDown');
  await page.keyboard.press('m');
  await page.getByRole('combobox', { name: 'Site' }).fill('__proto__');
  await page.keyboard.press('Enter');
  await expect(cell.getByRole('button', { name: '__proto__ 2' })).toBeVisible();

  for (const [way, count, rows] of [
    ['Add pages', 2, '9 rows'],
    ['Swap the corpus', 3, '3 rows'],
  ] as const) {
    await click(way);
    await page.getByLabel('Path of a folder').fill(`${folderOf(shopPages(count, 'more/'))}/more`);
    await page.keyboard.press('Enter');
    await expect(cell.getByRole('status')).toContainText(rows);
  }
  await click('Remove more');
  await expect(cell).toContainText('Drop pages, folders or archives');
});
