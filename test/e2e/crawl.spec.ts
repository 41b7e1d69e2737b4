import { gardenPages } from '../../lib/examples/crawl/example.ts';
import { startSite } from '../support/site.ts';
import { expect, test } from './support/app.ts';

test('the example compares every strategy offline', async ({ app }) => {
  await app.openExample('crawl');
  const cell = app.cell('crawl');
  await expect(cell.getByRole('img', { name: /Pages on the topic/ }).locator('path > title')).toHaveCount(7);
  await cell.getByText(/Topic tree and example pages/).click();
  await expect(cell.getByRole('checkbox', { name: 'course' })).toBeChecked();
  expect(await app.accessibilityFaults()).toEqual([]);
});

test('a crawl takes a correction, goes on without fetching twice, and becomes a corpus', async ({ app, page }) => {
  const site = await startSite(
    Object.fromEntries(gardenPages()[1].map(({ name, content }) => [name.slice(name.indexOf('/')), content])),
  );
  const params = { keywords: ['course'], limit: 8, delay: 0, topics: [{ path: 'course', good: true }] };
  await app.open({ 'a.html': '<p>Unrelated' }, [{ step: 'crawl', params }]);
  const cell = app.cell('crawl');
  await cell.getByLabel('Start addresses, one a line').fill(`${site.origin}/index.html`);
  expect(site.asked).toEqual([]);
  await cell.getByRole('button', { name: 'Start', exact: true }).click();
  await expect(cell).toContainText('8 pages saved');

  await cell.getByRole('gridcell', { name: 'Welcome to Saltmarsh' }).click();
  await page.keyboard.press('1');
  await cell.getByLabel('Most pages').fill('12');
  await cell.getByRole('button', { name: 'Go on' }).click();
  await expect(cell).toContainText('12 pages saved');
  await expect(cell.getByRole('row', { name: /Welcome to Saltmarsh/ })).toContainText('course');
  expect([site.pagesAsked().length, new Set(site.pagesAsked()).size]).toEqual([12, 12]);

  await cell.getByRole('button', { name: 'Use as a corpus' }).click();
  await expect(app.cell('corpus', 1)).toContainText('12 pages');
  site.stop();
});
