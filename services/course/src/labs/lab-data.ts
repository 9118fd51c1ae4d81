import { queryRows } from '@foothold/service-kit';
import type { UserData } from '../learners/user-data';

export const labData: UserData = {
  name: 'labs',
  read: (db, userId) =>
    queryRows(
      db,
      `SELECT lab_id AS "labId", solved_at AS "solvedAt" FROM lab_solves
       WHERE user_id = $1 ORDER BY solved_at, lab_id`,
      [userId],
    ),
  erase: (tx, userId) => tx.query(`DELETE FROM lab_solves WHERE user_id = $1`, [userId]),
};
