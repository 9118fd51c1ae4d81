import type { UUID } from 'node:crypto';
import { queryDatabase } from './query-database';
import type { Person, Site } from './site';

// Auth believes a token only while its session lasts.
const openSessionSql = `
  WITH admin AS (SELECT id, name, email FROM auth.accounts WHERE role = 'admin'),
  opened AS (
    INSERT INTO auth.sessions (id, account_id, secret_hash, device, client_address, created_at,
                               last_seen_at, expires_at)
    SELECT gen_random_uuid(), id, gen_random_uuid(), 'Benchmark', '127.0.0.1', now(), now(),
      now() + interval '1 day'
    FROM admin RETURNING id
  )
  SELECT admin.*, opened.id AS "sessionId" FROM admin, opened`;

/** A token for the sandbox's administrator, which outlasts a benchmark as a login's would not. */
export async function adminToken(site: Site): Promise<string> {
  const admin = await queryDatabase<Person & { sessionId: UUID }>(site, openSessionSql);
  return site.tokenFor(admin, 'admin', admin.sessionId);
}
