import { copyFileSync, existsSync, readdirSync, rmSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from '@playwright/test';
import { startSite } from '../support/launch';
import { liveIn } from '../support/lived-in-site';
import { runCommand } from '../support/run-command';
import { SiteClient } from '../support/site-client';

/** The upgrade test plays chapter 1, and the rest would be megabytes. */
function dropOtherMedia(dataFolder: string) {
  const media = join(dataFolder, 'files', 'course');
  for (const name of readdirSync(media)) {
    if (name !== 'starter-1') rmSync(join(media, name), { recursive: true });
  }
}

test('make the backup of this version that the upgrade test opens', async () => {
  const name = join(__dirname, (await runCommand(['--version'], {})).trim());
  const advice = 'This version has its backup. Raise the version in package.json first';
  expect(existsSync(`${name}.tar`), advice).toBe(false);

  const running = await startSite();
  const { DATA_DIR } = running.settings;
  try {
    const facts = await liveIn(new SiteClient(running.url, DATA_DIR));
    dropOtherMedia(DATA_DIR);
    const backup = join(DATA_DIR, 'fixture.tar');
    await runCommand(['backup', backup], running.settings);

    copyFileSync(backup, `${name}.tar`);
    writeFileSync(`${name}.json`, `${JSON.stringify(facts, null, 2)}\n`);
  } finally {
    await running.stop();
    rmSync(DATA_DIR, { recursive: true });
  }
});
