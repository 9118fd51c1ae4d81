import { queryRows } from '@foothold/service-kit';
import type { EntityManager } from 'typeorm';

/** For a message about many learners. Erasures wait until the transaction ends. */
export async function withoutErased<Fact extends { userId: string }>(
  tx: EntityManager,
  facts: Fact[],
): Promise<Fact[]> {
  // A lock for each learner could fill PostgreSQL's lock table.
  await tx.query(`LOCK TABLE erased_users IN SHARE MODE`);
  const rows = await queryRows<{ userId: string }>(
    tx,
    `SELECT user_id AS "userId" FROM erased_users WHERE user_id = ANY($1)`,
    [facts.map(({ userId }) => userId)],
  );
  const erased = new Set(rows.map(({ userId }) => userId));
  return facts.filter(({ userId }) => !erased.has(userId));
}
