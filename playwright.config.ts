import { existsSync } from 'node:fs';
import path from 'node:path';
import { defineConfig } from '@playwright/test';

const BROWSER_NAMES = ['chromium', 'chromium-browser', 'google-chrome'];

const onPath = (process.env.PATH ?? '')
  .split(path.delimiter)
  .flatMap((folder) => BROWSER_NAMES.map((name) => path.join(folder, name)))
  .find(existsSync);

/** The specs drive the built app: run `npm run build` first. */
export default defineConfig({
  testDir: 'test/e2e',
  testMatch: '*.spec.ts',
  workers: 1,
  timeout: 120_000,
  expect: { timeout: 30_000 },
  forbidOnly: Boolean(process.env.CI),
  reporter: 'list',
  use: {
    launchOptions: { executablePath: process.env.CHROMIUM ?? onPath },
    viewport: { width: 1440, height: 900 },
    actionTimeout: 30_000,
    permissions: ['clipboard-read', 'clipboard-write'],
    screenshot: 'only-on-failure',
  },
});
