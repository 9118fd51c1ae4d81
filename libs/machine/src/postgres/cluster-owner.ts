import { spawn, spawnSync, type ChildProcess } from 'node:child_process';
import { chownSync, closeSync, openSync, readdirSync, statSync } from 'node:fs';
import { join } from 'node:path';
import { isRoot } from '../processes';
import { StartupError } from '../startup-error';

/** PostgreSQL refuses to run as root, so root hands the cluster to an ordinary account. */
function ordinaryAccount() {
  for (const name of ['postgres', 'nobody']) {
    const idOf = (flag: string) =>
      Number(spawnSync('id', [flag, name], { encoding: 'utf8' }).stdout);
    const uid = idOf('-u');
    if (uid > 0) return { uid, gid: idOf('-g') };
  }
  throw new StartupError('PostgreSQL cannot run as root. Create a user named postgres.');
}

/** Gives a folder and its contents to the account that PostgreSQL runs as. */
export function handOver(folder: string) {
  if (!isRoot) return;
  const { uid, gid } = ordinaryAccount();
  if (statSync(folder).uid === uid) return;

  for (const name of readdirSync(folder, { recursive: true, encoding: 'utf8' })) {
    chownSync(join(folder, name), uid, gid);
  }
  chownSync(folder, uid, gid);
}

/** Runs one of PostgreSQL's programs on a cluster folder, with its output going to a log. */
export function spawnOnCluster(
  program: string,
  args: string[],
  { folder, logFile }: { folder: string; logFile: string },
): ChildProcess {
  const log = openSync(logFile, 'a');
  const cluster = openSync(folder, 'r');
  // The account may be unable to enter the folders above; an open descriptor gets it past them.
  const clusterPath = isRoot && process.platform === 'linux' ? '/proc/self/fd/3' : folder;

  const child = spawn(program, ['-D', clusterPath, ...args], {
    ...(isRoot && ordinaryAccount()),
    cwd: '/',
    env: { PATH: process.env.PATH, LC_ALL: 'C' },
    stdio: ['ignore', log, log, cluster],
    // Ctrl-C must reach only the launcher, which stops the database last.
    detached: true,
  });
  closeSync(log);
  closeSync(cluster);
  return child;
}
