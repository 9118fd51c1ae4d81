import { StartupError } from '@foothold/machine';
import { findSandboxAdmin, saveSandboxAdmin } from '../data-folder/sandbox-admin';
import { findSecrets, newSecrets, saveSecrets } from '../data-folder/secrets';
import { keysName, keysSchema, type Keys } from './archive/format';
import type { BackupSettings } from './backup-settings';

/** The keys in effect: as at a start, a setting wins over the data folder. */
export function readKeys(settings: BackupSettings): Keys {
  const { DATA_DIR, INTERNAL_SECRET, JWT_PUBLIC_KEY, JWT_PRIVATE_KEY } = settings;
  const kept = findSecrets(DATA_DIR);
  const { data: keys } = keysSchema.safeParse({
    internalSecret: INTERNAL_SECRET ?? kept?.internalSecret,
    jwtPublicKey: JWT_PUBLIC_KEY ?? kept?.jwtPublicKey,
    jwtPrivateKey: JWT_PRIVATE_KEY ?? kept?.jwtPrivateKey,
    sandboxAdmin: findSandboxAdmin(DATA_DIR),
  });
  if (keys) return keys;
  throw new StartupError(
    `There is no site in ${DATA_DIR}. Run this where you start the site, or set DATA_DIR. A site in containers needs its INTERNAL_SECRET, JWT_PUBLIC_KEY and JWT_PRIVATE_KEY instead.`,
  );
}

/** Other signing keys would only end some five-minute tokens. Another secret would lose data. */
export function requireSameSecret({ INTERNAL_SECRET }: BackupSettings, keys: Keys, file: string) {
  if (INTERNAL_SECRET === undefined || INTERNAL_SECRET === keys.internalSecret) return;
  throw new StartupError(
    `INTERNAL_SECRET is not the one that this backup's data is sealed with. Set it to the internalSecret that "tar -xOf ${file} ${keysName}" prints. Nothing was changed.`,
  );
}

export function saveKeys(
  settings: BackupSettings,
  { sandboxAdmin, ...keys }: Keys,
  folder: string,
) {
  const { DATABASE_URL, INTERNAL_SECRET, JWT_PUBLIC_KEY, JWT_PRIVATE_KEY } = settings;
  // Where settings give them all, the folder may be shared with services that must not sign logins.
  const areAllSet = [DATABASE_URL, INTERNAL_SECRET, JWT_PUBLIC_KEY, JWT_PRIVATE_KEY].every(Boolean);
  // The private database is made afresh, and so is its password.
  if (!areAllSet) saveSecrets(folder, { ...newSecrets(), ...keys });
  if (sandboxAdmin) saveSandboxAdmin(folder, sandboxAdmin);
}
