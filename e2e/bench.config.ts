import { defineConfig } from '@playwright/test';

/** Measurements, which print figures and are no part of `npm test`. Each starts its own site. */
export default defineConfig({
  testMatch: '*.bench.ts',
  outputDir: '../test-results',
  workers: 1,
  reporter: 'list',
  timeout: 1_800_000,
  expect: { timeout: 60_000 },
});
