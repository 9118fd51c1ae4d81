import { defineConfig } from '@playwright/test';

/** `npm run drill`: the drill alone, with no browser and no shared site. */
export default defineConfig({ outputDir: '../../test-results', reporter: 'list' });
