import { readFileSync } from 'node:fs';
import path from 'node:path';
import { unmold } from '../support/cli.ts';
import { folderOf } from '../support/folders.ts';
import { filesOf, LABELS, original, product, range, redesigned } from '../wrappers/drift/shop.ts';
import { expect, test } from './support/app.ts';

test('a wrapper is opened, checked, broken by a swap, repaired and compared', async ({ app, page }) => {
  const before = folderOf(filesOf(range(0, 16), original));
  const scratch = folderOf({
    'labels.jsonl': LABELS.map((label) => JSON.stringify(label)).join('\n'),
    'bad.json': '{}',
  });
  const wrapper = path.join(scratch, 'wrapper.json');
  unmold(
    'learn',
    before,
    '--labels',
    path.join(scratch, 'labels.jsonl'),
    '--out',
    wrapper,
    '--selector',
    'price=span.price',
  );
  await app.open(before, [{ step: 'extract' }]);
  const cell = app.cell('extract');
  const click = (name: string) => cell.getByRole('button', { name, exact: true }).click();

  await cell.locator('input[type=file]').setInputFiles(path.join(scratch, 'bad.json'));
  await expect(page.getByText(/bad\.json/)).toBeVisible();
  await cell.locator('input[type=file]').setInputFiles(wrapper);
  await expect(cell).toContainText('The wrapper holds');
  await cell.getByLabel('New check').fill('cost unique');
  await click('Add check');
  await expect(cell.getByRole('alert')).toContainText('there is no field "cost"');
  await cell.getByLabel('New check').fill('price filled on 80% of pages');
  await page.keyboard.press('Enter');
  await expect(cell.getByRole('region', { name: 'Checks' })).toContainText('Passed');
  await app.settled();

  // Product 0 is gone, 1 is an error page, 2 is dearer, and 16 and 17 are new.
  const after = {
    '01.html': '<p>Try again later',
    ...filesOf(range(2, 8), original, (id) => product(id, id === 2 ? 5 : 0)),
    ...filesOf(range(8, 18), redesigned),
  };
  await app.cell('corpus').getByRole('button', { name: 'Swap the corpus' }).click();
  await page.getByLabel('Path of a folder').fill(folderOf(after));
  await page.keyboard.press('Enter');
  await expect(cell).toContainText('of pages use a new layout');
  await expect(cell).toContainText('Check failed: price filled on 80% of pages');

  await click('Repair');
  const price = cell.getByRole('group', { name: 'price', exact: true });
  await expect(price).toContainText('Found again');
  await expect(price).toContainText('span.price');
  await price.getByRole('button', { name: /\$/ }).first().focus();
  await page.keyboard.press('r');
  await expect(cell.getByRole('button', { name: 'Apply 2 rules' })).toBeVisible();
  await page.keyboard.press('a');
  expect(await app.accessibilityFaults()).toEqual([]);
  await click('Apply 3 rules');
  await expect(cell).toContainText('The wrapper holds');
  const saved = JSON.parse(String(await app.download(() => click('Download wrapper'))));
  expect(saved.ruleSets).toEqual([JSON.parse(readFileSync(wrapper, 'utf8')).ruleSets[0], expect.anything()]);

  await click('Changes');
  const changes = cell.getByRole('region', { name: 'Changes since the swap' });
  await expect(changes).toContainText('Added2Removed1Changed1Not extracted1Unchanged13');
  const csv = await app.download(() => click('Save as CSV'));
  expect(String(csv)).toContain(`price,${product(2).price},${product(2, 5).price}`);
  await changes.getByRole('gridcell', { name: product(2).price, exact: true }).dblclick();
  await expect.poll(() => app.tinted(page.locator('body')).catch(() => [])).toContain(product(2).price);

  await page.evaluate(() => {
    for (const key of Object.keys(localStorage)) if (key.includes('swap')) localStorage.setItem(key, '0'.repeat(32));
  });
  await page.reload();
  await click('Changes');
  await expect(changes).toContainText('no longer in the cache');
});
