import { zipSync } from 'fflate';
import { filesOf, paragraphs } from '../content/sites.ts';
import { expect, test } from './support/app.ts';

const PAGES = 12;
/** Within the article, so that only its repetition tells that it is template. */
const APPEAL =
  'Our reporting is paid for by readers like you, so please consider a subscription, which costs less than a cup of tea.';

test('a ZIP is uploaded, a pick changes the content, and all of it outlives a restart', async ({ app, page }) => {
  const files = Object.entries(filesOf(PAGES)).map(([name, html], index) => [
    name,
    Buffer.from(html.replace(`${paragraphs(index)[2]}</p>`, `$&<p class="note">${APPEAL}</p>`)),
  ]);
  const buffer = Buffer.from(zipSync(Object.fromEntries(files)));
  await page.goto(app.server.origin);
  await page.getByLabel('Files to import').setInputFiles({ name: 'gazette.zip', mimeType: 'application/zip', buffer });

  const content = app.cell('content');
  const pick = page.getByRole('checkbox', { name: `Pick peak ${PAGES}`, exact: true });
  const exportBodies = async () => {
    await app.settled();
    const lines = String(await app.export(content, 'JSON Lines'))
      .trim()
      .split('\n');
    return lines.map((line) => JSON.parse(line).body);
  };
  await expect(pick).toBeChecked();
  await expect(content).toContainText(`${PAGES} by template`);
  const byTemplate = await exportBodies();
  expect(byTemplate).toHaveLength(PAGES);
  expect(byTemplate[0]).toContain(paragraphs(0)[0]);
  expect(byTemplate[0]).not.toContain(APPEAL);

  await pick.click();
  await expect(content).toContainText(`${PAGES} by the single-page fallback`);
  const byFallback = await exportBodies();
  expect(byFallback[0]).toContain(APPEAL);
  await expect(content.getByRole('article')).toContainText(APPEAL);

  await page
    .getByRole('navigation')
    .getByRole('button', { name: /^Content/ })
    .click();
  await expect(page).toHaveURL(/cell=content/);
  await page.reload();
  await expect(content.getByRole('article')).toBeInViewport();

  await page.goto('about:blank');
  await app.server.restart();
  await page.goto(app.server.origin);
  await page.getByRole('link', { name: 'gazette' }).click();
  await expect(pick).not.toBeChecked();
  expect(await exportBodies()).toEqual(byFallback);

  await page.getByRole('button', { name: `Undo: Unpick peak ${PAGES}` }).click();
  await expect(content).toContainText(`${PAGES} by template`);
  expect(await exportBodies()).toEqual(byTemplate);
});
