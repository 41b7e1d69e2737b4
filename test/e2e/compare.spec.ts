import { mark, markedExample } from '../../lib/evaluation/marked-page.ts';
import { pageLabelOf } from '../../lib/wrappers/labels/stored.ts';
import { expect, test } from './support/app.ts';

/** Each page has a bold heading that defeats LR. The third has a bold word more, which no other page warns of. */
const examples = [
  ['Ash', 'Elm'],
  ['Oak', 'Yew', 'Fir'],
  ['Box', 'Bay'],
  ['Lime', 'Pine'],
].map((trees, index) => {
  const lines = trees.map((tree) => `<b>${mark('tree', tree)}</b><br>\n`).join('¶');
  const source = `<title>Nursery</title><h1>The nursery</h1>\n<b>Stock</b><p>\n${lines}${index === 2 ? '<i><b>Sale</b></i>' : ''}<hr>Open daily`;
  return markedExample(`${index + 1}.html`, source, ['tree']);
});

test('the Compare cell explains its squares, adopts the winner and exports', async ({ app, page }) => {
  await app.open(Object.fromEntries(examples.map(({ page }) => [page.name, page.text])), [
    { step: 'label', params: { labels: examples.slice(0, 3).map(pageLabelOf), fields: ['tree'], method: 'lr' } },
    { step: 'compare', params: { methods: ['lr', 'hlrt', 'oclr'] } },
  ]);
  const cell = app.cell('compare');
  const square = cell.getByRole('region', { name: 'The open square' });

  await cell.getByRole('gridcell', { name: /, LR: No wrapper/ }).click();
  await expect(square).toContainText('which also occurs before the first record');
  await expect(square).toContainText('Stock');

  await page.keyboard.press('ArrowRight');
  await page.keyboard.press('Enter');
  await expect(square).toContainText('No value is wrong or missed on 3 labelled pages.');
  await cell.getByRole('radio', { name: 'Right on held-out pages' }).click();
  await expect(square.getByRole('gridcell', { name: /Sale/ }).first()).toBeVisible();
  expect(await app.accessibilityFaults()).toEqual([]);

  await cell.getByRole('button', { name: 'Adopt HLRT' }).first().click();
  await expect(cell.getByText('Using HLRT').first()).toBeVisible();
  await app.settled();

  expect(String(await app.export(cell, 'CSV'))).toMatch(/,LR,No wrapper,/);
  const report = await app.download(() => cell.getByRole('button', { name: 'Report' }).click());
  expect(String(report)).toContain('<h2>Coverage by wrapper class</h2>');

  await cell.getByRole('radio', { name: 'Learning curves' }).click();
  await expect(cell).toContainText(/the PAC bound asks for \d+ pages/);

  await cell.getByRole('button', { name: '3 methods' }).click();
  await page.getByRole('checkbox', { name: 'N-LR' }).check();
  await page.getByRole('dialog').getByRole('button', { name: 'Compare' }).click();
  await cell.getByRole('radio', { name: 'Coverage' }).click();
  await expect(cell.getByRole('meter', { name: 'N-LR here' })).toBeVisible();
});
