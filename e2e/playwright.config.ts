import { defineConfig } from '@playwright/test';

export default defineConfig({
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
    launchOptions: { executablePath: process.env.CHROMIUM_PATH },
  },
});
