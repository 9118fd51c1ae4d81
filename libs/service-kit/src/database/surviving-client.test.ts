import { once } from 'node:events';
import { connect, createServer } from 'node:net';
import { createTestDatabase } from '@foothold/testing';
import { Client } from 'pg';
import { connectPostgres } from '../messaging/postgres-backend';
import { isOutage } from './is-outage';
import { openDatabase } from './open-database';

const readyForQuery = Buffer.from('Z\0\0\0\x05I');

let admin;
let relay;
let relayedUrl;
let isStopping;
let endedCount;

/** While `isStopping`, a new connection is welcomed and told of a shutdown in a single write. */
function relayTo({ hostname, port }: URL, caller) {
  const server = connect(Number(port), hostname);
  for (const socket of [caller, server]) socket.on('error', () => undefined);
  caller.pipe(server);
  if (!isStopping) {
    server.pipe(caller);
    return;
  }

  const held = [];
  server.on('data', (chunk) => {
    const isWelcome = chunk.includes(readyForQuery);
    if (isWelcome || held.length > 0) held.push(chunk);
    else caller.write(chunk);

    const sql = `SELECT pg_terminate_backend(pid) FROM pg_stat_activity WHERE client_port = $1`;
    if (isWelcome) void admin.query(sql, [server.localPort]);
  });
  server.on('close', () => {
    endedCount++;
    caller.end(Buffer.concat(held));
  });
}

beforeEach(async () => {
  isStopping = false;
  endedCount = 0;
  const url = new URL(await createTestDatabase());
  admin = new Client(url.href);
  await admin.connect();

  relay = createServer((caller) => relayTo(url, caller)).listen(0, '127.0.0.1');
  await once(relay, 'listening');
  relayedUrl = Object.assign(new URL(url), { host: `127.0.0.1:${relay.address().port}` }).href;
});

afterEach(async () => {
  relay.close();
  await admin.end();
});

describe('a connection that PostgreSQL ends as the pool lends it', () => {
  it('fails its transaction as an outage, and later ones work', async () => {
    const definition = { name: 'billing', entities: [], migrations: [] };
    const db = await openDatabase(definition, { DATABASE_URL: relayedUrl, MODE: 'sandbox' });
    // Each holds its connection while it asks for the next, so the pool must open new ones.
    const nest = (depth) =>
      db.transaction((tx) => (depth > 1 ? nest(depth - 1) : tx.query(`SELECT 1 AS one`)));

    try {
      isStopping = true;
      const failure = await nest(5).catch((error) => error);
      expect(isOutage(failure)).toBe(true);
      expect(endedCount).toBe(1);

      isStopping = false;
      expect(await nest(5)).toEqual([{ one: 1 }]);
    } finally {
      await db.destroy();
    }
  });

  it('keeps the queue from starting, with an error that can be caught', async () => {
    isStopping = true;

    await expect(connectPostgres(relayedUrl, () => undefined)).rejects.toThrow('not queryable');
    expect(endedCount).toBe(1);
  });
});
