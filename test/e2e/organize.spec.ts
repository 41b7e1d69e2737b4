import { expect, test } from './support/app.ts';

test('the viewpoint turns in one click, a value shows its path and span, and the graph can be walked', async ({
  app,
  page,
}) => {
  await app.openExample('home-pages');
  const cell = app.cell('organize');
  await expect(cell).toContainText('12 with a page of their own');
  await cell.getByRole('radio', { name: 'project' }).click();
  await app.settled();
  await expect(cell).toContainText('6 rows by project');

  await cell
    .getByRole('gridcell', { name: /okafor@/ })
    .first()
    .click();
  const paths = cell.getByRole('region', { name: 'Paths' });
  await expect(paths).toContainText('the subject of the page');

  const graph = cell.getByRole('region', { name: 'Associations' });
  await graph.getByRole('button', { name: /^小林 由美/ }).press('Enter');
  await expect(graph.getByRole('button', { name: /^青葉台大学/ })).toBeVisible();
  expect(await app.accessibilityFaults()).toEqual([]);

  await paths.getByRole('button', { name: 'okafor@cs.harwick.example' }).click();
  await expect(page.getByText('“okafor@cs.harwick.example” matches a pattern.')).toBeVisible();
  await cell.getByRole('radio', { name: 'List' }).click();
  await expect(cell.getByRole('list', { name: 'By project' })).toContainText('Kotonoha');
});

test('a class added in the cell becomes a column, and a faulty pattern is kept for mending', async ({ app, page }) => {
  await app.open({ 'hale.html': '<title>Mary Hale</title><h1>Mary Hale</h1><p>Room 204' }, [{ step: 'organize' }]);
  const cell = app.cell('organize');
  await cell.getByText('Classes, dictionary and heuristics').click();
  await cell.getByRole('button', { name: 'Add a class' }).click();
  await page.getByRole('dialog').getByLabel('Name').fill('room');
  await page.keyboard.press('Enter');
  const patterns = cell.getByRole('textbox', { name: 'Patterns' });
  await expect(patterns).toHaveValue('');
  await patterns.fill('Room (\\d+');
  await patterns.blur();
  await expect(cell.getByRole('alert')).toContainText('not a regular expression');
  await patterns.fill('Room (\\d+)');
  await patterns.blur();
  await expect(cell.getByRole('gridcell', { name: '204' })).toBeVisible();
  expect(String(await app.export(cell, 'CSV'))).toContain('Mary Hale,,,,,204,hale.html');
});
