import example from '../../lib/examples/laptops/example.ts';
import { expect, test } from './support/app.ts';

const FILES = Object.fromEntries(example.files().map(({ name, content }) => [name, content]));

test('a synonym merges on a click, a table can be overruled, and the comparison exports', async ({ app, page }) => {
  await app.open(FILES, [{ step: 'tables', params: { attributes: [{ name: 'CPU' }] } }]);
  const cell = app.cell('tables');
  expect(String(await app.export(cell))).not.toContain('Norvik');
  await cell.getByRole('button', { name: 'Merge “Processor”' }).click();
  await app.settled();
  expect(String(await app.export(cell, 'HTML'))).toContain('Norvik Fjord 300');

  await cell.getByRole('button', { name: 'Add attribute' }).click();
  await page.getByLabel('Find an attribute').fill('weig');
  await page.keyboard.press('Enter');
  await app.settled();
  await expect(cell.getByRole('columnheader', { name: /Weight/ })).toBeVisible();

  await cell.getByRole('radio', { name: /All tables/ }).click();
  await cell.getByRole('gridcell', { name: 'Alder Book Pro' }).click();
  await cell.getByRole('radio', { name: 'Layout' }).click();
  await expect(cell.getByText('You said so.').first()).toBeVisible();
  await expect(cell).toContainText('13 data tables');
  expect(await app.accessibilityFaults()).toEqual([]);
});

test('the grid and the text ask the same query, and an answer opens its page', async ({ app, page }) => {
  await app.open(FILES, [{ step: 'search' }]);
  const cell = app.cell('search');
  const query = cell.getByLabel('Query', { exact: true });
  for (const [row, text] of ['Quarry Field 300', 'quarry field 400', '?'].entries())
    await cell.getByLabel(`Row ${row + 1}, column 1`).fill(text);
  await expect(query).toHaveValue("'Quarry Field 300', 'quarry field 400', ?");
  await expect(cell.getByRole('region', { name: 'Answers' }).getByRole('button')).toHaveText([
    /Field 500/,
    /Field 600/,
  ]);
  await cell.getByRole('region', { name: 'Tables' }).getByRole('button', { name: 'Quarry Field 600' }).click();
  await expect.poll(() => app.tinted(page.locator('body'))).toEqual(['Quarry Field 600']);

  await query.fill('‘ＯＳ’:?');
  await expect(cell.getByLabel('Row 1, column 2')).toHaveValue('?');
  await query.fill("'OS' ?");
  await expect(cell.locator('mark')).toHaveText('?');
  expect(await app.accessibilityFaults()).toEqual([]);
});
