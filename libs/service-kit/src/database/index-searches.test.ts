import { randomUUID } from 'node:crypto';
import { createTestDatabase } from '@foothold/testing';
import { Client } from 'pg';
import { openDatabase } from './open-database';

async function run(url, sql) {
  const client = new Client(url);
  await client.connect();
  return client.query(sql).finally(() => client.end());
}

/** A new database, and its URL for an owner who is no superuser. */
async function createRentedDatabase() {
  const superuserUrl = await createTestDatabase();
  const url = new URL(superuserUrl);
  url.username = url.pathname.slice(1);
  url.password = randomUUID();
  await run(
    superuserUrl,
    `CREATE ROLE ${url.username} LOGIN PASSWORD '${url.password}';
     GRANT CREATE ON DATABASE ${url.username} TO ${url.username}`,
  );
  return { superuserUrl, url: url.href };
}

async function searchIndexesAfterStart(name, url) {
  const definition = { name, entities: [], migrations: [] };
  const db = await openDatabase(definition, { DATABASE_URL: url, MODE: 'sandbox' }, console);
  const indexes = await db
    .query(`SELECT tablename FROM pg_indexes WHERE schemaname = $1 AND indexdef ~ 'trgm'`, [name])
    .finally(() => db.destroy());
  return indexes.map(({ tablename }) => tablename);
}

it('indexes searches without a superuser, for services that start together', async () => {
  const { url } = await createRentedDatabase();

  const indexed = await Promise.all(
    ['auth', 'billing'].map((name) => searchIndexesAfterStart(name, url)),
  );

  expect(indexed).toEqual([['audit_log'], ['audit_log']]);
});

it('starts where the extension is refused, and uses it once it is in any schema', async () => {
  const { superuserUrl, url } = await createRentedDatabase();
  await run(
    superuserUrl,
    `CREATE FUNCTION refuse() RETURNS event_trigger LANGUAGE plpgsql
       AS 'BEGIN RAISE insufficient_privilege; END';
     CREATE EVENT TRIGGER refusal ON ddl_command_start WHEN TAG IN ('CREATE EXTENSION')
       EXECUTE FUNCTION refuse()`,
  );
  expect(await searchIndexesAfterStart('auth', url)).toEqual([]);

  await run(
    superuserUrl,
    `DROP EVENT TRIGGER refusal;
     CREATE SCHEMA extensions;
     GRANT USAGE ON SCHEMA extensions TO public;
     CREATE EXTENSION pg_trgm SCHEMA extensions`,
  );
  expect(await searchIndexesAfterStart('auth', url)).toEqual(['audit_log']);
});
