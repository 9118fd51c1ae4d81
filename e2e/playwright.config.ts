import { defineConfig } from '@playwright/test';

const releaseTests = '*.release.test.ts';

export default defineConfig({
  [process.env.TEST_SUITE === 'release' ? 'testMatch' : 'testIgnore']: releaseTests,
  globalSetup: './support/global-setup.ts',
  outputDir: '../test-results',
  workers: 2,
  forbidOnly: Boolean(process.env.CI),
  reporter: 'list',
  // Ceilings for a hung test on a busy machine; no test asserts on speed.
  timeout: 180_000,
  expect: { timeout: 30_000 },
  use: {
    baseURL: process.env.SITE_URL,
    viewport: { width: 1440, height: 900 },
    actionTimeout: 30_000,
    screenshot: 'only-on-failure',
    // Global set-up provides both, and each worker reads this file again.
    launchOptions: {
      executablePath: process.env.CHROMIUM_PATH,
      args: process.env.E2E_CHROMIUM_FLAGS?.split(' '),
    },
  },
});
