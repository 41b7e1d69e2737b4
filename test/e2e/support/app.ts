import { readFile } from 'node:fs/promises';
import AxeBuilder from '@axe-core/playwright';
import { test as base, expect, type Locator, type Page } from '@playwright/test';
import { folderOf } from '../../support/folders.ts';
import { AppServer } from './server.ts';

export { expect };

type Files = Record<string, string | Uint8Array>;

interface CellSketch {
  step: string;
  /** The step's name, unless given. */
  id?: string;
  /** The cell before it, unless given. */
  inputs?: string[];
  params?: object;
}

export class App {
  constructor(
    readonly page: Page,
    readonly server: AppServer,
  ) {}

  /** Opens a new notebook over files, or a folder's path. `cells` go below the Corpus cell, in place of the usual ones. */
  async open(pages: Files | string, cells?: CellSketch[]) {
    const imports = [await this.server.import(typeof pages === 'string' ? pages : folderOf(pages))];
    const { id, revision, document } = await this.server.call('POST', '/notebooks', cells ? {} : { imports });
    if (cells) {
      document.cells = [{ id: 'corpus', step: 'corpus', params: { imports } }];
      for (const cell of cells) document.cells.push({ id: cell.step, inputs: [document.cells.at(-1).id], ...cell });
      await this.server.call('PUT', `/notebooks/${id}`, { revision, document, label: 'Lay out the cells' });
    }
    await this.#visit(id);
  }

  async openExample(example: string) {
    await this.#visit((await this.server.call('POST', '/notebooks', { example })).id);
  }

  async #visit(id: string) {
    await this.page.goto(`${this.server.origin}/notebook?id=${id}`);
    await this.settled();
  }

  cell(step: string, nth = 0): Locator {
    return this.page.locator(`section[data-step="${step}"]`).nth(nth);
  }

  /** Waits until all edits are saved, no cell is waiting or running, and the tables have their rows. */
  async settled() {
    const busy = '[data-status=waiting], [data-status=running], [aria-busy=true]';
    await this.page.waitForFunction(
      (selector) =>
        document.querySelector('[data-testid=save-state]')?.textContent === 'Saved' &&
        !document.querySelector(selector),
      busy,
      { polling: 50, timeout: 90_000 },
    );
  }

  /** Exports from the first Export menu within `scope`, and returns the file. */
  async export(scope: Locator, format = 'CSV'): Promise<Buffer> {
    await scope.getByRole('button', { name: 'Export', exact: true }).first().click();
    return this.download(() => this.page.getByRole('menuitem', { name: format }).click());
  }

  async download(trigger: () => Promise<unknown>): Promise<Buffer> {
    const [download] = await Promise.all([this.page.waitForEvent('download'), trigger()]);
    return readFile(await download.path());
  }

  /** The texts that are tinted in the first rendered page within `scope`. */
  tinted(scope: Locator): Promise<string[]> {
    return scope
      .locator('iframe')
      .first()
      .evaluate((frame: any) =>
        [...(frame.contentWindow?.CSS.highlights.values() ?? [])].flatMap((tint: any) => [...tint].map(String)),
      );
  }

  /** Of the app alone: a saved page's faults are not ours. */
  async accessibilityFaults(): Promise<string[]> {
    const { violations } = await new AxeBuilder({ page: this.page })
      .setLegacyMode()
      .options({ iframes: false, resultTypes: ['violations'] })
      .analyze();
    return violations
      .filter(({ impact }) => impact === 'serious' || impact === 'critical')
      .flatMap(({ id, nodes }) => nodes.map(({ html }) => `${id}: ${html.slice(0, 200)}`));
  }

  /** Of the window, or of one cell however tall it is. */
  async screenshot(path: string, { cell, dark = false }: { cell?: Locator; dark?: boolean } = {}) {
    const size = this.page.viewportSize();
    await this.page.emulateMedia({ colorScheme: dark ? 'dark' : 'light' });
    if (cell) await this.page.setViewportSize({ ...size, height: Math.ceil((await cell.boundingBox()).height) + 200 });
    await (cell ?? this.page).screenshot({ path, animations: 'disabled' });
    await this.page.setViewportSize(size);
  }
}

/** One server serves all specs. A test fails if the app throws. */
export const test = base.extend<{ app: App }, { server: AppServer }>({
  server: [
    async ({}, provide) => {
      const server = new AppServer();
      await provide(server);
      await server.stop();
    },
    { scope: 'worker' },
  ],
  app: async ({ page, server }, provide) => {
    await server.start();
    const errors: Error[] = [];
    page.on('pageerror', (error) => errors.push(error));
    await provide(new App(page, server));
    expect(errors).toEqual([]);
  },
});
