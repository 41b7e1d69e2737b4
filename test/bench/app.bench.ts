/** What a user waits for in Chromium, from dropping the folder's pages as a ZIP. Needs the built app and --full. */
import { chromium } from '@playwright/test';
import { zipSync } from 'fflate';
import config from '../../playwright.config.ts';
import { startServer } from '../support/server.ts';
import { timed, type Bench } from './harness.ts';

/** Runs in the page. */
function tinted() {
  const frame: any = document.querySelector('[data-step=spectrum] iframe');
  return [...(frame?.contentWindow.CSS.highlights.values() ?? [])].reduce((sum, tint) => sum + tint.size, 0);
}

export default (async ({ pages, full, report }) => {
  if (!full) return;
  const buffer = Buffer.from(zipSync(Object.fromEntries(pages().map((page) => [page.name, page.read()]))));
  const [server, browser] = await Promise.all([startServer(), chromium.launch(config.use.launchOptions)]);
  const page = await browser.newPage({ viewport: config.use.viewport });
  page.setDefaultTimeout(300_000);
  const measure = async (wait: string, work: () => Promise<unknown>) =>
    report({ wait, ms: Math.round((await timed(work)).ms) });
  const plot = page.getByRole('listbox', { name: 'Frequency plot' });
  try {
    await page.goto(server.origin, { waitUntil: 'networkidle' });
    await page.getByLabel('Files to import').setInputFiles({ name: 'pages.zip', mimeType: 'application/zip', buffer });
    await measure('from the drop to the plot', () => plot.waitFor({ state: 'attached' }));
    await measure('from there to the last cell', () =>
      page.waitForFunction(() => !document.querySelector('[data-status=waiting], [data-status=running]')),
    );
    await page.reload();
    await measure('opening the saved notebook', async () => {
      await page.reload({ waitUntil: 'commit' });
      await plot.waitFor({ state: 'attached' });
    });
    await plot.scrollIntoViewIfNeeded();
    await page.waitForFunction(tinted);
    const boxes = await page.getByRole('checkbox', { name: /^Pick peak/ }).elementHandles();
    for (const box of boxes.slice(1, 4)) {
      await page.waitForTimeout(5000);
      const before = await page.evaluate(tinted);
      await measure('from a pick to its tint', async () => {
        await box.dispatchEvent('click');
        for (let tries = 0; tries < 2000 && [0, before].includes(await page.evaluate(tinted));) tries++;
      });
    }
  } finally {
    await Promise.all([browser.close(), server.stop()]);
  }
}) satisfies Bench;
