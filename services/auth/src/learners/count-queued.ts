import type { MessageName } from '@foothold/contracts';
import { queryRows, type Queryable } from '@foothold/service-kit';

/** How many copies of a message have been sent and not yet handled. */
export async function countQueued(db: Queryable, name: MessageName): Promise<number> {
  const sql = `SELECT count(*) FROM outbox WHERE name = $1`;
  const [queued] = await queryRows<{ count: number }>(db, sql, [name]);
  return queued?.count ?? 0;
}
