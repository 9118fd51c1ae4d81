import { join } from 'node:path';
import { runningClusterUrl, startCluster } from '@foothold/machine';
import type { StopList } from '../launcher/stop-list';
import type { Secrets } from './secrets';

function clusterIn(dataFolder: string, { clusterPassword }: Secrets) {
  return {
    folder: join(dataFolder, 'postgres'),
    logFile: join(dataFolder, 'postgres.log'),
    password: clusterPassword,
  };
}

/** Returns its URL. The caller holds the data folder's lock. */
export async function startPrivateDatabase(dataFolder: string, secrets: Secrets, stops: StopList) {
  const cluster = await startCluster(clusterIn(dataFolder, secrets));
  stops.add(() => cluster.stop());
  return cluster.url;
}

/** Its URL, if a running site has started it. */
export function findPrivateDatabase(dataFolder: string, secrets: Secrets): string | undefined {
  return runningClusterUrl(clusterIn(dataFolder, secrets));
}
