import { defineConfig } from '@playwright/test';

/** For `npm run backup-fixture`, which is no part of `npm test`. */
export default defineConfig({
  testMatch: 'make-fixture.ts',
  outputDir: '../../test-results',
  reporter: 'list',
  timeout: 300_000,
  expect: { timeout: 60_000 },
});
