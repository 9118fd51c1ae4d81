import { readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { test } from './support/fixtures';
import { newDataFolder, startSite } from './support/launch';
import { expectLivedIn } from './support/lived-in-site';
import { runCommand } from './support/run-command';
import { SiteClient } from './support/site-client';

const folder = join(__dirname, 'backups');

for (const name of readdirSync(folder).filter((file) => file.endsWith('.tar'))) {
  test(`the committed backup ${name} opens, and everything in it is found`, async ({ page }) => {
    const backup = join(folder, name);
    const facts = JSON.parse(readFileSync(backup.replace(/tar$/, 'json'), 'utf8'));
    const settings = { DATA_DIR: newDataFolder() };

    await runCommand(['restore', backup], settings);
    const running = await startSite({ settings });
    try {
      await expectLivedIn(new SiteClient(running.url, settings.DATA_DIR), page, facts);
    } finally {
      await running.stop();
    }
  });
}
