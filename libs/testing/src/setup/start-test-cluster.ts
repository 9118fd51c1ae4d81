import { randomUUID } from 'node:crypto';
import { mkdtemp, rm } from 'node:fs/promises';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { startCluster } from '@foothold/machine';

declare global {
  var stopTestCluster: (() => Promise<void>) | undefined;
}

/** One throwaway PostgreSQL server for a Jest run. Each started service gets a database on it. */
export async function startTestCluster() {
  const scratch = await mkdtemp(join(tmpdir(), 'foothold-test-'));
  const cluster = await startCluster({
    folder: join(scratch, 'postgres'),
    logFile: join(scratch, 'postgres.log'),
    password: randomUUID(),
    isDisposable: true,
  });

  process.env.TEST_CLUSTER_URL = cluster.url;
  process.env.TEST_SCRATCH_DIR = scratch;

  const stop = async () => {
    await cluster.stop();
    await rm(scratch, { recursive: true, force: true });
  };
  globalThis.stopTestCluster = stop;
  // Jest skips its teardown when interrupted, and the server is not in its process group.
  for (const signal of ['SIGINT', 'SIGTERM']) {
    process.once(signal, () => void stop().finally(() => process.exit(1)));
  }
}
