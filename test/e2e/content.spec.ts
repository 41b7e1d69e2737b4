import { byline, filesOf, headline, paragraphs, STRANGER } from '../content/sites.ts';
import { expect, test } from './support/app.ts';

test('a removal explains itself, and one click keeps its slot across the site', async ({ app }) => {
  await app.open(filesOf(6), [{ step: 'content' }]);
  const cell = app.cell('content');
  const pane = cell.getByRole('region', { name: 'The page’s content' });
  await expect(pane).toContainText(paragraphs(0)[0]);
  await expect(pane).not.toContainText(byline(0));
  await expect.poll(async () => (await app.tinted(cell)).join()).toContain(byline(0));

  await cell.getByRole('radio', { name: /Removed/ }).click();
  const removal = pane.getByRole('listitem').filter({ hasText: byline(0) });
  await expect(removal).toContainText('on 6 of 6 pages');
  await removal.getByRole('button', { name: 'Keep on 6 pages' }).click();
  await expect(removal).toBeHidden();
  await app.settled();
  expect(String(await app.export(cell, 'CSV'))).toContain(byline(5));

  await cell.getByRole('button', { name: 'Take back this choice' }).click();
  await expect(removal).toBeVisible();
  expect(await app.accessibilityFaults()).toEqual([]);
});

test('a click on the page drops a slot, and Readability’s text shows the difference', async ({ app, page }) => {
  await app.open(filesOf(6), [{ step: 'content' }]);
  const cell = app.cell('content');
  await expect(cell.getByRole('article')).toContainText(headline(0));
  await cell.frameLocator('iframe').getByText(paragraphs(0)[0]).click();
  await cell.getByRole('list', { name: 'The chosen part' }).getByRole('button', { name: 'Drop on 6 pages' }).click();
  await expect(cell.getByText('Nothing was kept')).toBeVisible();
  await page.keyboard.press('r');
  await expect(cell.locator('del', { hasText: paragraphs(0)[1] })).toBeVisible();
});

test('a page with no template falls back, and its count opens its row', async ({ app }) => {
  await app.open({ ...filesOf(6), 'bees.html': STRANGER }, [{ step: 'content', params: { format: 'markdown' } }]);
  const cell = app.cell('content');
  await expect(cell).toContainText('Content of 7 pages: 6 by template, 1 by the single-page fallback.');
  expect(String(await app.export(cell, 'Markdown'))).toContain(`# ${headline(3)}`);
  await cell.getByRole('button', { name: /By fallback/ }).click();
  const table = cell.getByRole('grid', { name: 'Content' });
  await expect(table).not.toContainText('00.html');
  await table.getByText('bees.html').click();
  await expect(cell.getByRole('article')).toContainText('Hive 4');
  await expect(table).toContainText('Readability: no template');
});
