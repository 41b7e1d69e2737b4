import type { Page } from '@playwright/test';
import { folderOf } from '../support/folders.ts';
import { expect, test } from './support/app.ts';
import { shopPages } from './support/pages.ts';

function dropFiles(page: Page, files: Record<string, string>) {
  return page.getByRole('main').evaluate((main, entries) => {
    const dataTransfer = new DataTransfer();
    for (const [name, html] of entries) dataTransfer.items.add(new File([html], name));
    main.dispatchEvent(new DragEvent('drop', { dataTransfer, bubbles: true, cancelable: true }));
  }, Object.entries(files));
}

test('a chosen folder becomes a notebook, which can be renamed, copied, exported, deleted and imported', async ({
  app,
  page,
}) => {
  const choose = async (title: string, action: string) => {
    await page.getByRole('button', { name: `Menu of ${title}`, exact: true }).click();
    await page.getByRole('menuitem', { name: action }).click();
  };
  await page.goto(app.server.origin);
  await page.getByLabel('Folder to import').setInputFiles(`${folderOf(shopPages(3, 'lamps/'))}/lamps`);
  await expect(app.cell('corpus')).toContainText('3 pages');
  await expect(page).toHaveTitle('lamps · Unmold');

  await page.getByRole('link', { name: 'all notebooks' }).click();
  await choose('lamps', 'Rename');
  await page.getByLabel('Title', { exact: true }).fill('Lights <b>');
  await page.keyboard.press('Enter');
  const buffer = await app.download(() => choose('Lights <b>', 'Export'));
  await choose('Lights <b>', 'Duplicate');
  await expect(page.getByLabel('Notebook title')).toHaveValue('Lights <b> (copy)');

  await page.goBack();
  await choose('Lights <b>', 'Delete');
  await page.getByRole('button', { name: 'Delete', exact: true }).click();
  await expect(page.getByRole('link', { name: 'Lights' })).toHaveText([/\(copy\)/]);
  expect(await app.accessibilityFaults()).toEqual([]);

  await page.getByLabel('Notebook file').setInputFiles({ name: 'saved.json', mimeType: 'application/json', buffer });
  await expect(page.getByLabel('Notebook title')).toHaveValue('Lights <b>');
});

test('input without pages is explained, and dropped pages open', async ({ app, page }) => {
  const alert = page.getByRole('main').getByRole('alert');
  await page.goto(app.server.origin);
  await page.getByLabel('Path of a folder').fill(`${folderOf()}/missing`);
  await page.keyboard.press('Enter');
  await expect(alert).toContainText('missing');
  await page.getByLabel('Path of a folder').fill(folderOf({ 'logo.png': 'not a page' }));
  await page.keyboard.press('Enter');
  await expect(alert).toContainText('No pages were found');

  await dropFiles(page, shopPages(2));
  await expect(app.cell('corpus')).toContainText('2 pages');

  await dropFiles(page, shopPages(1));
  await page.getByRole('dialog').getByRole('button', { name: 'Add pages' }).click();
  await expect(app.cell('corpus').getByRole('button', { name: /^Remove lamp/ })).toHaveCount(2);
});

test('an upload can be cancelled, and leaves no notebook', async ({ app, page }) => {
  const before = await app.server.call('GET', '/notebooks');
  await page.route('**/api/imports', () => {});
  await page.goto(app.server.origin);
  await page
    .getByLabel('Files to import')
    .setInputFiles({ name: 'a.html', mimeType: 'text/html', buffer: Buffer.from('<p>a') });
  await expect(page.getByRole('progressbar')).toBeVisible();
  await page.getByRole('button', { name: 'Cancel' }).click();
  await expect(page.getByRole('button', { name: 'Choose files' })).toBeVisible();
  expect(await app.server.call('GET', '/notebooks')).toEqual(before);
});

test('an address of no notebook says so', async ({ app, page }) => {
  await page.goto(`${app.server.origin}/notebook?id=gone`);
  await expect(page.getByText('This notebook could not be opened')).toBeVisible();
});
