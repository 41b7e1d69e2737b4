import type { Page } from '@playwright/test';
import { expect, test } from './support/app.ts';
import { shopPages } from './support/pages.ts';

async function runCommand(page: Page, name: string) {
  await page.keyboard.press('ControlOrMeta+k');
  await page.keyboard.type(name);
  await expect(page.getByRole('option').first()).toContainText(name);
  await page.keyboard.press('Enter');
}

async function excludeRow(page: Page, name: string) {
  await page.getByRole('gridcell', { name }).first().click();
  await page.keyboard.press('x');
}

test('notes are added, moved and removed by keyboard, and undo outlives a reload', async ({ app, page }) => {
  const order = () => page.locator('main section').evaluateAll((cells) => cells.map((cell) => cell.dataset.step));
  await app.open(shopPages(3), []);
  await runCommand(page, 'Add a cell: Note');
  await expect(page.getByLabel('Note, in Markdown')).toBeFocused();
  await page.keyboard.type('# Why? [x] ![logo](/logo.png)');
  await page.keyboard.press('Shift+Enter');
  await expect(app.cell('note').getByRole('heading')).toHaveText('Why? [x] [logo]');
  await page.keyboard.press('Alt+Shift+ArrowUp');
  await expect.poll(order).toEqual(['note', 'corpus']);
  await runCommand(page, 'Remove');
  await expect.poll(order).toEqual(['corpus']);

  await app.settled();
  await page.reload();
  await app.settled();
  await page.keyboard.press('ControlOrMeta+z');
  await expect(page.getByText('Undid: Remove the note')).toBeVisible();
  await expect.poll(order).toEqual(['note', 'corpus']);
  await page.keyboard.press('ControlOrMeta+Shift+z');
  await expect.poll(order).toEqual(['corpus']);
});

test('two tabs that edit at once both keep their edits', async ({ app, page, context }) => {
  await app.open(shopPages(4), []);
  const other = await context.newPage();
  let resolve: () => void;
  const firstTabSaved = new Promise<void>((settle) => (resolve = settle));
  await other.route('**/api/notebooks/*', async (route) => {
    if (route.request().method() === 'PUT') await firstTabSaved;
    await route.continue();
  });
  await other.goto(page.url());
  await excludeRow(other, 'lamp-2.html');
  await excludeRow(page, 'lamp-1.html');
  await app.settled();
  resolve();
  for (const tab of [page, other]) await expect(tab.getByRole('button', { name: 'Excluded 2' })).toBeVisible();
});

test('an edit made while the server is down is saved when it is back', async ({ app, page }) => {
  await app.open(shopPages(4), []);
  await app.server.stop();
  await excludeRow(page, 'lamp-1.html');
  await expect(page.getByText('server is not answering')).toBeVisible();
  await expect(page.getByTestId('save-state')).toHaveText('Not saved yet');
  await app.server.start();
  await expect(app.cell('corpus')).toContainText('1 left out');
  await expect(page.getByText('server is not answering')).toBeHidden();
});

test('a cell that fails says why, and can be reset', async ({ app, page }) => {
  await app.open(shopPages(3), [{ step: 'corpus', id: 'broken', inputs: [], params: { excluded: 7 } }]);
  const cell = app.cell('corpus', 1);
  await expect(cell.getByRole('alert')).toContainText(/Failed.*excluded/s);
  await cell.getByRole('button', { name: 'Menu of' }).click();
  await page.getByRole('menuitem', { name: 'Reset to defaults' }).click();
  await expect(cell).toContainText('No pages yet');
});

test('progress, cancel and stale marks follow the server’s states', async ({ app, page }) => {
  await app.open(shopPages(3), []);
  let status: object = { status: 'running', progress: { stage: 'Reading pages', done: 1200, total: 4000 } };
  const [, first] = await page.evaluate(async () => {
    const events = new EventSource(`/api/notebooks/${new URLSearchParams(location.search).get('id')}/events`);
    const { data } = await new Promise<MessageEvent>((resolve) => (events.onmessage = resolve));
    return [events.close(), JSON.parse(data)];
  });
  await page.route('**/events', (route) => {
    const state = { ...first, cells: { corpus: { ...first.cells.corpus, ...status } } };
    return route.fulfill({ contentType: 'text/event-stream', body: `data: ${JSON.stringify(state)}\n\n` });
  });
  await page.route('**/cancel', (route) => {
    status = { status: 'stale', reason: 'Cancelled' };
    return route.continue();
  });
  await page.reload();
  await expect(app.cell('corpus')).toContainText('1,200 of 4,000');
  await page.keyboard.press('ControlOrMeta+.');
  await expect(app.cell('corpus')).toContainText('Stale: Cancelled');
  await page.getByRole('button', { name: 'Export', exact: true }).click();
  await expect(page.getByRole('menuitem', { name: 'CSV' })).toBeDisabled();
  await Promise.all([
    page.waitForRequest('**/run'),
    page.getByRole('menuitem', { name: 'Run the cell again' }).click(),
  ]);
});

test('the theme is remembered, and axe finds no serious fault in either', async ({ app, page }) => {
  await app.open({ ...shopPages(3), 'copy.html': shopPages(1)['lamp-1.html'] }, []);
  await page.getByRole('gridcell').first().dblclick();
  await expect(page.getByRole('complementary')).toContainText('Lamp 1');
  expect(await app.accessibilityFaults()).toEqual([]);
  await runCommand(page, 'Dark theme');
  await expect(page.locator('html')).toHaveCSS('color-scheme', 'dark');
  await page.reload();
  await app.settled();
  await expect(page.locator('html')).toHaveCSS('color-scheme', 'dark');
  expect(await app.accessibilityFaults()).toEqual([]);
  await page.keyboard.press('?');
  await expect(page.getByRole('dialog')).toContainText('Run all stale cells');
  expect(await app.accessibilityFaults()).toEqual([]);
});
