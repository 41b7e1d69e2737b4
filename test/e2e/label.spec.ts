import type { Locator } from '@playwright/test';
import { labelOf, lists, shop } from '../label/pages.ts';
import { expect, test, type App } from './support/app.ts';

const files = shop();
const taught = { fields: ['name', 'price'], labels: [labelOf(files, 'p1.html', { name: 'Kettle', price: '£11.50' })] };

async function open(app: App, pages: Record<string, string>, params = {}) {
  await app.open(pages, [{ step: 'label', params }]);
  const cell = app.cell('label');
  const frame = cell.frameLocator('iframe').first();
  const selected = cell.getByTestId('selected');

  /** Clicks again if the page was not yet listening. */
  const pick = (text: string) =>
    expect(async () => {
      await frame.getByText(text, { exact: true }).click({ position: { x: 6, y: 8 } });
      await expect(selected).toHaveText(text, { timeout: 3000 });
    }).toPass({ timeout: 20_000 });

  async function press(key: string, field: string) {
    await app.page.keyboard.press(key);
    await expect(cell.getByText(`Labelled as ${field}`).first()).toBeVisible();
    await app.settled();
  }
  return { cell, frame, selected, pick, press, effect: cell.getByRole('status', { name: 'Effect' }) };
}

async function dragOver(app: App, holder: Locator, text: string) {
  await holder.scrollIntoViewIfNeeded();
  const { from, to, y } = await holder.evaluate((element: any, wanted) => {
    const run = [...element.childNodes].find((node) => node.nodeType === 3 && node.data.includes(wanted));
    const range = element.ownerDocument.createRange();
    range.setStart(run, run.data.indexOf(wanted));
    range.setEnd(run, run.data.indexOf(wanted) + wanted.length);
    const [box, own] = [range.getBoundingClientRect(), element.getBoundingClientRect()];
    return { from: box.left - own.left, to: box.right - own.left, y: box.top + box.height / 2 - own.top };
  }, text);
  const box = await holder.boundingBox();
  // Playwright's own drag waits on a timer in every frame, and a saved page's frame runs none.
  const browser = await app.page.context().newCDPSession(app.page);
  const moves = [
    ['mousePressed', from + 1],
    ['mouseMoved', (from + to) / 2],
    ['mouseMoved', to - 1],
    ['mouseReleased', to - 1],
  ] as const;
  for (const [type, x] of moves) {
    await browser.send('Input.dispatchMouseEvent', {
      type,
      x: box.x + x,
      y: box.y + y,
      button: 'left',
      buttons: 1,
      clickCount: 1,
    });
  }
}

async function choose(app: App, cell: Locator, menu: string, item: string) {
  await cell.getByRole('button', { name: menu, exact: true }).click();
  await app.page.getByRole('menu').getByText(item).click();
}

test('clicks fill the table, which is corrected, compared and exported', async ({ app, page }) => {
  const { cell, frame, selected, pick, press, effect } = await open(app, files);
  await pick('Whisk');
  await page.keyboard.press('f');
  await page.keyboard.type('name');
  await press('Enter', 'name');
  await expect(effect).toHaveText('name: 8 of 8 pages; this click changed 8');
  await expect(cell.getByRole('gridcell', { name: 'Colander' })).toBeVisible();

  await pick('£15.50');
  await press('2', 'price');
  await expect(effect).toHaveText('price: 7 of 8 pages; this click changed 7');

  await dragOver(app, frame.locator('.code'), 'K47');
  await expect(selected).toHaveText('K47');
  await press('3', 'code');
  await page.keyboard.press('Alt+ArrowUp');
  await expect(cell.getByRole('gridcell', { name: 'Code: K07 (in stock)' })).toBeVisible();
  await page.keyboard.press('Alt+ArrowDown');
  await expect(cell.getByRole('gridcell', { name: 'K07', exact: true })).toBeVisible();

  await pick('Manual');
  await choose(app, cell, 'Take an attribute', 'a href');
  await expect(selected).toHaveText('/manuals/4.pdf');
  await cell.getByRole('textbox', { name: 'New field' }).fill('manual');
  await press('Enter', 'manual');

  await page.keyboard.press('j');
  await frame.getByText('£99.00').click({ modifiers: ['Alt'], trial: true });
  await expect.poll(() => app.tinted(cell)).toContain('Ladle');
  await page.keyboard.press('2');
  await frame.getByText('£99.00').click({ modifiers: ['Alt'] });
  await expect(cell.getByRole('gridcell', { name: '£16.50', exact: true })).toBeVisible();
  await app.settled();

  await page.keyboard.press('n');
  await expect(cell.getByRole('group', { name: 'Selection' })).toContainText('No rule finds price here.');
  await expect(frame.locator('h1')).toHaveText('Teapot');
  await page.keyboard.press('0');
  await expect(cell.getByText('Absent here')).toBeVisible();
  await page.keyboard.press('a');
  await expect(cell.getByRole('img', { name: 'Labelled' })).toHaveCount(4);
  await app.settled();
  expect(await app.accessibilityFaults()).toEqual([]);

  const csv = String(await app.export(cell, 'CSV'));
  expect(csv).toContain('p2.html,Toaster,£12.50,K17,/manuals/1.pdf');
  expect(csv).toContain('p6.html,Ladle,£16.50,K57,/manuals/5.pdf');
  expect(csv).toContain('p7.html,Teapot,,K67,/manuals/6.pdf');

  await choose(app, cell, 'Wrapper', 'Compare methods');
  const compare = app.cell('compare');
  await expect(compare.getByRole('gridcell', { name: /, Auto: 2 of 2 labelled pages exactly right/ })).toBeVisible({
    timeout: 60_000,
  });
  await app.settled();
  expect(String(await app.export(compare, 'CSV'))).toMatch(/,Auto,Covered,/);
});

test('two rows of a list bring the rest, and a class says why it has no wrapper', async ({ app, page }) => {
  const { cell, pick, press } = await open(app, lists());
  await expect(cell.getByRole('radio', { name: 'A list' })).toBeChecked();
  await pick('Toaster tales 10');
  await press('1', 'title');
  await pick('Author A1');
  await cell.getByRole('textbox', { name: 'New field' }).fill('author');
  await press('Enter', 'author');
  await pick('Blender tales 11');
  await press('1', 'title');
  await pick('Author B1');
  await press('2', 'author');
  await expect(cell).toContainText('15 records from 3 of 3 pages.');
  await expect.poll(() => app.tinted(cell)).toContain('Author E1');
  expect(String(await app.export(cell, 'CSV'))).toContain('l3.html,Teapot tales 24,Author E2');

  await cell.getByRole('combobox', { name: 'Method' }).selectOption('lr');
  await app.settled();
  await cell.getByRole('radio', { name: 'Rules' }).click();
  await expect(
    cell.getByRole('group', { name: 'Page source' }).locator('[data-highlighted]', { hasText: '</h3' }).first(),
  ).toBeVisible();

  // With the second row left out, no delimiter can tell it from the first and the third.
  await cell.getByRole('combobox', { name: 'Method' }).selectOption('auto');
  await app.settled();
  await pick('Grater tales 12');
  await press('1', 'title');
  await pick('Author C1');
  await press('2', 'author');
  for (const text of ['Blender tales 11', 'Author B1']) {
    await pick(text);
    await page.keyboard.press('Backspace');
    await expect(cell.getByText('Choose its field below')).toBeVisible();
  }
  await cell.getByRole('combobox', { name: 'Method' }).selectOption('lr');
  await expect(cell).toContainText('LR has no wrapper for books.example');
  await cell.getByRole('list', { name: 'Evidence' }).getByRole('button').first().click();
  await expect(page.getByRole('complementary').locator('iframe')).toBeAttached();
});

test('a cell is overridden or teaches, a selector replaces a rule, and an audit gives an interval', async ({
  app,
  page,
}) => {
  const { cell, frame } = await open(app, files, taught);
  await cell.getByRole('gridcell', { name: 'Toaster' }).click();
  await page.keyboard.press('o');
  await page.getByRole('textbox', { name: 'Value' }).fill('Toaster, two slots');
  await page.keyboard.press('Enter');
  await expect(cell.getByRole('img', { name: 'Overridden; the rules gave “Toaster”' })).toBeVisible();
  await cell.getByRole('gridcell', { name: '£14.50' }).click();
  await page.keyboard.press('l');
  await expect(frame.locator('h1')).toHaveText('Grater');

  await cell.getByRole('radio', { name: 'Rules' }).click();
  const selector = cell.getByRole('textbox', { name: 'Selector for price' });
  await selector.fill('p[');
  await selector.press('Enter');
  await expect(cell.getByRole('alert')).toBeVisible();
  await selector.fill('//p/span[@class="price"]');
  await selector.press('Enter');
  await expect(cell).toContainText('Whatever your selector finds.');
  await app.settled();
  const wrapper = JSON.parse(String(await app.download(() => choose(app, cell, 'Wrapper', 'Download the wrapper'))));
  expect(wrapper).toMatchObject({ fields: ['name', 'price'], selectors: [{ selector: '//p/span[@class="price"]' }] });

  await cell.getByRole('radio', { name: 'Audit' }).click();
  for (const key of 'yywy') await page.keyboard.press(key);
  await expect(cell.getByRole('status', { name: 'Accuracy' })).toContainText(/3 of 4 right: 75%.*between 30% and 95%/);
  await app.settled();
  expect(await app.accessibilityFaults()).toEqual([]);

  await choose(app, cell, 'Wrapper', 'Use in an Extract cell');
  await expect(app.cell('extract')).toContainText('8 records from 8 of 8 pages');
});

test('labels come from the draft or a file, and go back out', async ({ app, page }) => {
  const { cell } = await open(app, files);
  await cell.getByRole('button', { name: /start from the draft/ }).click();
  await page.getByRole('button', { name: /^Take \d columns/ }).click();
  await expect(cell.getByRole('gridcell', { name: '12.50' })).toBeVisible();

  const lines = [{ page: 'p2.html', records: [{ title: 'Toaster', price: '£77.00' }] }];
  const buffer = Buffer.from(lines.map((line) => JSON.stringify(line)).join('\n'));
  await cell.getByLabel('Labels file').setInputFiles({ name: 'mine.jsonl', mimeType: 'text/plain', buffer });
  await expect(cell.getByRole('list', { name: 'Problems' })).toContainText(
    'p2.html, field price: “£77.00” is not on the page',
  );
  const csv = await app.download(() => choose(app, cell, 'Labels', 'Export labels as CSV'));
  expect(String(csv)).toMatch(/^p2\.html,.*Toaster/m);
});

test('plain text is labelled by dragging, or by typing the value', async ({ app, page }) => {
  const notice = (who: string) => `Seminar notice\nSpeaker: ${who}\nPlace: Room 4\n`;
  const texts = { 'a.txt': notice('Ada Moss'), 'b.txt': notice('Tom Reed'), 'c.txt': notice('Ines Vale') };
  const { cell, frame, selected, press } = await open(app, texts, { method: 'lr' });
  await expect(async () => {
    await dragOver(app, frame.getByText('Tom Reed'), 'Tom Reed');
    await expect(selected).toHaveText('Tom Reed', { timeout: 3000 });
  }).toPass({ timeout: 20_000 });
  await press('1', 'speaker');
  await page.keyboard.press('Control+z');
  await expect(cell.getByText('Choose its field below')).toBeVisible();
  await press('1', 'speaker');
  await expect(cell.getByRole('gridcell', { name: 'Ines Vale' })).toBeVisible();

  await cell.getByRole('radio', { name: 'Source' }).click();
  await dragOver(app, cell.getByRole('group', { name: 'Page source' }).getByText('Seminar notice'), 'notice');
  await expect(selected).toHaveText('notice');

  await page.keyboard.press('t');
  await page.keyboard.type('Room 4\n');
  await expect(selected).toHaveText('Room 4');
  await press('2', 'place');
  expect(String(await app.export(cell, 'CSV'))).toContain('a.txt,Ada Moss,Room 4');
});
