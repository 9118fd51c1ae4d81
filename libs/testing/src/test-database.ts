import { randomBytes } from 'node:crypto';
import { mkdtempSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { Client } from 'pg';

/** The URL of a new, empty database on the run's PostgreSQL server. */
export async function createTestDatabase(): Promise<string> {
  const clusterUrl = process.env.TEST_CLUSTER_URL;
  if (!clusterUrl) throw new Error('Use databaseTests() in this project’s jest.config.mjs');

  const name = `test_${randomBytes(8).toString('hex')}`;
  const client = new Client(clusterUrl);
  await client.connect();
  await client.query(`CREATE DATABASE ${name}`).finally(() => client.end());
  return new URL(`/${name}`, clusterUrl).href;
}

/** A new, empty folder that is removed with the run's PostgreSQL server. */
export function createScratchFolder(): string {
  return mkdtempSync(join(process.env.TEST_SCRATCH_DIR ?? tmpdir(), 'foothold-scratch-'));
}
