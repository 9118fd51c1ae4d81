import type { ChildProcess } from 'node:child_process';
import { createHash } from 'node:crypto';
import { existsSync, readFileSync, realpathSync, rmSync } from 'node:fs';
import { join } from 'node:path';
import { freePort } from '../ports';
import { commandLineOf, hasExited, stopChild, waitUntil } from '../processes';
import { StartupError } from '../startup-error';
import { handOver, spawnOnCluster } from './cluster-owner';
import { clusterUser, createCluster, type ClusterOptions } from './create-cluster';
import { findServer } from './find-server';
import { keepRunning } from './keep-running';

export interface Cluster {
  url: string;
  stop(): Promise<void>;
}

// Long enough for crash recovery on a slow disk.
const patienceMs = 120_000;
const fastShutdown = 'SIGINT';

/** Starts a private PostgreSQL server on a free loopback port, creating its files if need be. */
export async function startCluster(options: ClusterOptions): Promise<Cluster> {
  const { folder, password } = options;
  const postgres = await findServer(folder);
  if (!existsSync(folder)) await createCluster(postgres, options);
  handOver(folder);

  const port = options.port ?? (await freePort());
  const release = await keepRunning(() => startServer(postgres, port, options));
  async function stop() {
    const server = await release();
    if (server) await stopServer(server);
  }
  return { url: urlOf(port, password), stop };
}

async function startServer(postgres: string, port: number, options: ClusterOptions) {
  const { folder, logFile, isDisposable } = options;
  await stopLeftover(folder);

  const settings = {
    cluster_name: clusterNameOf(folder),
    listen_addresses: '127.0.0.1',
    port,
    unix_socket_directories: '',
    ...(isDisposable && { fsync: 'off', max_connections: 300 }),
  };
  const args = Object.entries(settings).map(([name, value]) => `--${name}=${value}`);

  let server: ChildProcess | undefined;
  let tries = 0;
  const isUp = await waitUntil(() => {
    // After a crash, the old server's backends can hold its shared memory for a moment longer.
    if (!server || hasExited(server)) {
      if (++tries > 40) throw failedToStart(logFile);
      server = spawnOnCluster(postgres, args, options);
    }
    const lock = readLockFile(folder);
    return lock?.pid === server.pid && lock?.status === 'ready';
  }, patienceMs);

  if (server && isUp) return server;
  if (server) await stopServer(server);
  throw failedToStart(logFile);
}

/** The URL of the folder's server, if another process has it running. */
export function runningClusterUrl(cluster: Pick<ClusterOptions, 'folder' | 'password'>) {
  const { folder, password } = cluster;
  const lock = readLockFile(folder);
  const isUp = lock?.status === 'ready' && commandLineOf(lock.pid).includes(clusterNameOf(folder));
  return isUp ? urlOf(lock.port, password) : undefined;
}

function urlOf(port: number, password: string) {
  return `postgres://${clusterUser}:${password}@127.0.0.1:${port}/postgres`;
}

/** Gives connections that are closing a moment to finish, then cuts off any that remain. */
async function stopServer(server: ChildProcess) {
  const timer = setTimeout(() => server.kill(fastShutdown), 1000);
  await stopChild(server);
  clearTimeout(timer);
}

function failedToStart(logFile: string) {
  return new StartupError(`PostgreSQL did not start. The reason is in ${logFile}.`);
}

/** Marks the server's command line, so a copy of the folder never mistakes it for its own. */
function clusterNameOf(folder: string) {
  return `foothold-${createHash('sha256').update(realpathSync(folder)).digest('hex').slice(0, 16)}`;
}

const lockFileOf = (folder: string) => join(folder, 'postmaster.pid');

function readLockFile(folder: string) {
  try {
    const lines = readFileSync(lockFileOf(folder), 'utf8').split('\n');
    return { pid: Number(lines[0]), port: Number(lines[3]), status: lines[7]?.trim() };
  } catch {
    return undefined;
  }
}

/** A launcher that was killed leaves its server running, or at least its lock file. */
export async function stopLeftover(folder: string) {
  const pid = readLockFile(folder)?.pid;
  const isRunning = () => pid !== undefined && commandLineOf(pid).includes(clusterNameOf(folder));

  if (pid && isRunning()) process.kill(pid, fastShutdown);
  if (!(await waitUntil(() => !isRunning(), patienceMs))) {
    throw new StartupError(
      `An earlier PostgreSQL (process ${pid}) will not stop. End it and retry.`,
    );
  }
  rmSync(lockFileOf(folder), { force: true });
}
