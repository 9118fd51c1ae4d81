import type { MessagePayload } from '@foothold/contracts';
import { queryRows, type Queryable } from '@foothold/service-kit';
import type { EntityManager } from 'typeorm';
import type { UserData } from './user-data';

/** The name and address that auth last announced. Undefined until its message has arrived. */
export async function readLearner(db: Queryable, userId: string) {
  const [learner] = await queryRows<{ name: string; email: string }>(
    db,
    `SELECT name, email FROM learners WHERE user_id = $1`,
    [userId],
  );
  return learner;
}

export function storeLearner(
  { userId, name, email, version }: MessagePayload<'user.changed'>,
  tx: EntityManager,
) {
  return tx.query(
    `INSERT INTO learners (user_id, name, email, version) VALUES ($1, $2, $3, $4)
     ON CONFLICT (user_id) DO UPDATE SET name = $2, email = $3, version = $4
     WHERE learners.version < $4`,
    [userId, name, email, version],
  );
}

export const learnerData: UserData = {
  name: 'learner',
  read: readLearner,
  erase: (tx, userId) => tx.query(`DELETE FROM learners WHERE user_id = $1`, [userId]),
};
