import { linkSync, mkdirSync, readFileSync, rmSync, statSync, writeFileSync } from 'node:fs';
import { commandLineOf, StartupError, waitUntil } from '@foothold/machine';
import { fileFailureOf } from '../file-failure';
import { dataPaths } from './data-paths';
import { hasSecrets } from './secrets';

interface Holder {
  pid: number;
  commandLine: string;
}

// A launcher that was just told to stop gets this long to finish.
const patienceMs = 3000;

export function isDataFolderInUse(folder: string): boolean {
  return isAlive(readHolder(dataPaths(folder).lock));
}

/** Claims the folder for this process. A dead holder's claim is void. Returns the release. */
export async function lockDataFolder(folder: string): Promise<() => void> {
  refuseOtherUser(folder);
  const lockFile = dataPaths(folder).lock;
  const claimFile = `${lockFile}.${process.pid}`;
  const claim: Holder = { pid: process.pid, commandLine: commandLineOf(process.pid) };

  try {
    mkdirSync(folder, { recursive: true, mode: 0o700 });
    writeFileSync(claimFile, JSON.stringify(claim));
  } catch (error) {
    throw new StartupError(
      `Cannot write to ${folder} (${fileFailureOf(error)}). Set DATA_DIR to a writable folder, or run this as the user who runs the site.`,
    );
  }

  const isOurs = await waitUntil(() => tryToLock(claimFile, lockFile), patienceMs);
  rmSync(claimFile);
  if (!isOurs) {
    throw new StartupError(
      `Foothold is already running on ${folder} (process ${readHolder(lockFile)?.pid}). ` +
        'Stop it, or set another DATA_DIR.',
    );
  }
  return () => rmSync(lockFile, { force: true });
}

/** Root could go on, but would leave files that the site's own user can no longer open. */
function refuseOtherUser(folder: string) {
  if (!hasSecrets(folder)) return;
  const { uid } = statSync(dataPaths(folder).secrets);
  if (uid === process.getuid?.()) return;
  throw new StartupError(
    `The site in ${folder} belongs to another user (id ${uid}). Run this as that user. Nothing was changed.`,
  );
}

function tryToLock(claimFile: string, lockFile: string): boolean {
  try {
    // A link appears whole or not at all, and fails if the name is taken.
    linkSync(claimFile, lockFile);
    return true;
  } catch (error) {
    if ((error as NodeJS.ErrnoException).code !== 'EEXIST') throw error;
    if (!isAlive(readHolder(lockFile))) rmSync(lockFile, { force: true });
    return false;
  }
}

function readHolder(lockFile: string): Holder | undefined {
  try {
    return JSON.parse(readFileSync(lockFile, 'utf8')) as Holder;
  } catch {
    return undefined;
  }
}

function isAlive(holder: Holder | undefined): boolean {
  // After a container restarts, this very process may have the old holder's id.
  if (!holder || holder.pid === process.pid) return false;
  return commandLineOf(holder.pid) === holder.commandLine;
}
