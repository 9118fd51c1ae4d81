import { existsSync, mkdirSync, mkdtempSync, readdirSync, renameSync, rmSync } from 'node:fs';
import { join } from 'node:path';
import { stopLeftoverDatabase } from '../data-folder/private-database';
import type { StopList } from '../launcher/stop-list';

/** Where the private database and the keys are made, so that a failure leaves the old ones be. */
export async function openStagingFolder(dataFolder: string, stops: StopList) {
  const folder = join(dataFolder, 'restoring');
  const remove = () => rmSync(folder, { recursive: true, force: true });
  await stopLeftoverDatabase(folder);
  remove();
  mkdirSync(folder, { mode: 0o700 });
  stops.add(remove);
  return folder;
}

/** Moves what was staged into the data folder. Returns where what it displaced is kept, if any. */
export async function moveIntoPlace(staging: string, dataFolder: string) {
  await stopLeftoverDatabase(dataFolder);
  const names = readdirSync(staging);
  const displaced = names.filter((name) => existsSync(join(dataFolder, name)));

  let keptIn: string | undefined;
  for (const name of displaced) {
    keptIn ??= mkdtempSync(join(dataFolder, 'replaced-'));
    renameSync(join(dataFolder, name), join(keptIn, name));
  }
  for (const name of names) renameSync(join(staging, name), join(dataFolder, name));
  return keptIn;
}
