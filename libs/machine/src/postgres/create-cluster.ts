import { once } from 'node:events';
import { appendFile, mkdir, mkdtemp, rename, rm, writeFile } from 'node:fs/promises';
import { tmpdir } from 'node:os';
import { dirname, join } from 'node:path';
import { StartupError } from '../startup-error';
import { handOver, spawnOnCluster } from './cluster-owner';

export const clusterUser = 'foothold';

// The system caches the same pages, and can take them back when memory is short.
const ownSettings = 'shared_buffers = 32MB\n';

export interface ClusterOptions {
  folder: string;
  logFile: string;
  password: string;
  /** By default, any that is free. */
  port?: number;
  /** Skips flushing to disk, for data that will be thrown away. */
  isDisposable?: boolean;
}

/** Builds the cluster beside its place and moves it in, so an interrupted run leaves no half. */
export async function createCluster(
  postgres: string,
  { folder, logFile, password, isDisposable }: ClusterOptions,
) {
  const draft = `${folder}.new`;
  await rm(draft, { recursive: true, force: true });
  await mkdir(draft, { recursive: true, mode: 0o700 });
  handOver(draft);

  const passwordFolder = await mkdtemp(join(tmpdir(), 'foothold-'));
  const passwordFile = join(passwordFolder, 'password');
  await writeFile(passwordFile, password);
  handOver(passwordFolder);

  const args = [
    `--username=${clusterUser}`,
    `--pwfile=${passwordFile}`,
    '--auth=scram-sha-256',
    '--encoding=UTF8',
    `--locale=${process.platform === 'darwin' ? 'en_US.UTF-8' : 'C.UTF-8'}`,
    ...(isDisposable ? ['--no-sync'] : []),
  ];
  const initdb = spawnOnCluster(join(dirname(postgres), 'initdb'), args, {
    folder: draft,
    logFile,
  });
  await once(initdb, 'exit').finally(() => rm(passwordFolder, { recursive: true }));

  if (initdb.exitCode !== 0) {
    throw new StartupError(`PostgreSQL could not create its files. The reason is in ${logFile}.`);
  }
  await appendFile(join(draft, 'postgresql.conf'), ownSettings);
  await rename(draft, folder);
}
