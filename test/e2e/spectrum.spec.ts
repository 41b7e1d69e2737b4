import { articles, listings } from '../templates/made-up-sites.ts';
import { expect, test } from './support/app.ts';

const MIX = { ...articles('alpha', 17, 7), ...listings('beta', 10) };
const CELLS = [{ step: 'spectrum' }, { step: 'templates' }];

test('picks on the plot decide the templates, by pointer and by keyboard', async ({ app, page }) => {
  await app.open(MIX, CELLS);
  const [spectrum, templates] = [app.cell('spectrum'), app.cell('templates')];
  const plot = spectrum.getByRole('listbox', { name: 'Frequency plot' });
  const peak = plot.getByRole('option', { name: '17, Page template' });
  await expect(peak).toHaveAttribute('aria-selected', 'true');
  await expect(templates).toContainText('2 templates cover all 27 pages.');

  await plot.scrollIntoViewIfNeeded();
  const stem = await peak.boundingBox();
  const beside = { x: stem.x + stem.width / 2 + 5, y: stem.y + 12 };
  await page.mouse.move(beside.x, beside.y);
  await expect(spectrum.getByRole('tooltip')).toContainText('Once on each of 17 pages of alpha.');
  await page.mouse.click(beside.x, beside.y);
  await expect(templates).toContainText('1 template covers 10 of 27 pages.');
  await expect.poll(async () => (await app.tinted(spectrum)).join(' ')).toContain('Published by alpha');

  await page.keyboard.press('Space');
  await expect(templates).toContainText('2 templates cover all 27 pages.');
  await page.keyboard.press('ArrowLeft');
  await expect(spectrum.getByRole('region', { name: 'Focused peak' })).not.toContainText('at f = 17');
  await spectrum.getByRole('checkbox', { name: 'Pick peak 7', exact: true }).check();
  await expect(templates).toContainText('3 templates cover all 27 pages.');
  await spectrum.getByRole('button', { name: 'Pick automatically' }).click();
  await expect(templates).toContainText('2 templates cover all 27 pages.');

  await plot.scrollIntoViewIfNeeded();
  const from = await peak.boundingBox();
  await page.mouse.move(from.x - 20, from.y + 20);
  await page.mouse.down();
  await page.mouse.move(from.x + 40, from.y + 20, { steps: 2 });
  await page.mouse.up();
  await expect(plot.getByRole('option', { name: /^7,/ })).toHaveCount(0);
  await spectrum.getByRole('button', { name: 'Reset zoom' }).click();
  await expect(plot.getByRole('option', { name: /^7,/ })).toHaveCount(1);

  await spectrum.getByRole('combobox', { name: 'Site' }).selectOption({ label: 'beta (10)' });
  await expect(peak).toHaveCount(0);
  await expect(plot.getByRole('option', { name: '10, Page template' })).toHaveAttribute('aria-selected', 'true');
  await spectrum.getByRole('radio', { name: 'Zipf, V(f)' }).click();
  await spectrum.getByRole('button', { name: 'Save the chart' }).click();
  const svg = await app.download(() => page.getByRole('menuitem', { name: 'Save as SVG' }).click());
  expect(String(svg)).toContain('Zipf fit: slope');
  expect(await app.accessibilityFaults()).toEqual([]);
});

test('a template shows its slots, its records and its alternation count on a page', async ({ app }) => {
  await app.open(MIX, CELLS);
  const cell = app.cell('templates');
  await cell
    .getByRole('list', { name: 'Pattern' })
    .getByRole('button', { name: /digits/ })
    .click();
  await expect.poll(() => app.tinted(cell)).toContain('137');
  await cell.getByRole('radio', { name: 'Alternation count' }).click();
  await expect(cell.getByRole('img', { name: /^Alternations at each \(n, a\): \(1, 1\)/ })).toBeVisible();
  await expect.poll(async () => (await app.tinted(cell)).join(' ')).toContain('Published by alpha');
  await cell.getByRole('button', { name: /^beta/ }).click();
  await cell.getByRole('radio', { name: 'Record pattern' }).click();
  await expect(cell).toContainText('3 slots, from 24 records.');
});
