import { join, resolve } from 'node:path';

/** This file runs as `<root>/<builds>/tools/cli/main.js`. */
export const buildsFolder = resolve(__dirname, '..', '..');
const root = resolve(buildsFolder, '..');

/** Where the parts find the files that come with Foothold, whatever the working folder. */
export const installationSettings = {
  APPS_DIR: join(buildsFolder, 'apps'),
  CONTENT_DIR: join(root, 'content'),
  SANDBOX_PAGES_DIR: join(root, 'tools', 'sandbox', 'public'),
};
