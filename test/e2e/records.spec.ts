import { writeFileSync } from 'node:fs';
import path from 'node:path';
import { nameOf, shop } from '../records/pages.ts';
import { unmold } from '../support/cli.ts';
import { folderOf } from '../support/folders.ts';
import { expect, test } from './support/app.ts';

test('a draft is renamed, typed, trimmed, exported and saved as a wrapper', async ({ app, page }) => {
  await app.open(shop(), [{ step: 'records' }]);
  const cell = app.cell('records');
  const openMenu = (name: string) => cell.getByRole('button', { name: `Menu of ${name}` }).click();
  await expect(cell).toContainText('36 records from 21 pages, in 2 tables.');
  expect(await app.accessibilityFaults()).toEqual([]);

  await openMenu('Finished');
  await page.getByRole('button', { name: 'Read as date' }).click();
  await openMenu('Made in');
  await page.getByRole('button', { name: 'Hide column' }).click();
  await openMenu('Code');
  await page.getByLabel('Column name').fill('__proto__');
  await page.keyboard.press('Enter');
  await page.keyboard.press('Escape');
  await app.settled();
  await page.reload();
  await app.settled();

  const [header, first] = String(await app.export(cell)).split(/\r?\n/);
  expect(header).toContain('__proto__');
  expect(header).not.toContain('Made in');
  expect(first.split(',')).toEqual(expect.arrayContaining([nameOf(0), '0010', '2021-01-01', '100.5']));

  const wrapper = path.join(folderOf(), 'wrapper.json');
  writeFileSync(wrapper, await app.download(() => cell.getByRole('button', { name: 'Save as wrapper' }).click()));
  const [record] = unmold('extract', path.join(folderOf(shop(20)), 'items'), '--wrapper', wrapper).lines[0].records;
  expect(Object.entries(record)).toContainEqual(['__proto__', '0030']);
  expect(record).not.toHaveProperty('Made in');
});

test('list rows join their detail pages, open at a value, and can come from another list', async ({ app, page }) => {
  await app.open(shop(), [{ step: 'records' }]);
  const cell = app.cell('records');
  await cell.getByText('List pages').click();
  await cell.getByRole('switch', { name: 'Join detail pages' }).click();
  await expect(cell).toContainText('18 of 18 rows link to a saved page');

  await cell.getByRole('gridcell', { name: '0011', exact: true }).click();
  await page.keyboard.press('Enter');
  const shown = page.frameLocator('iframe').first();
  await expect(shown.getByRole('heading')).toHaveText(nameOf(1));
  await expect(async () => {
    await shown.getByText('Bath', { exact: true }).click({ position: { x: 8, y: 8 } });
    await expect(page.getByText('Made in, row 2')).toBeVisible({ timeout: 500 });
  }).toPass();

  await cell.getByRole('button', { name: /Each row/ }).click();
  await page.getByText('oak0 · oak1').click();
  await expect(cell).toContainText('List pages · 9 rows');
});
