import { defineConfig } from 'vitest/config';

export default defineConfig({
  resolve: { alias: { '@': import.meta.dirname } },
  test: {
    include: ['test/**/*.test.ts'],
    // Worker threads and the command line run from dist/, so it must be current.
    globalSetup: 'test/support/build.ts',
    setupFiles: 'test/support/seed.ts',
    isolate: false,
    testTimeout: 120_000,
    hookTimeout: 120_000,
  },
});
