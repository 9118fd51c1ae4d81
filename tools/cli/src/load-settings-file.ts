import { accessSync, constants, existsSync } from 'node:fs';

export const settingsFile = '.env';

/** A setting that the environment gives wins over the file's. */
export function loadSettingsFile() {
  if (!existsSync(settingsFile)) return;
  // Node would report a file that this user may not read as one that is missing.
  accessSync(settingsFile, constants.R_OK);
  process.loadEnvFile(settingsFile);
}
