import { queryRows } from '@foothold/service-kit';
import type { UserData } from '../learners/user-data';

export const tutorData: UserData = {
  name: 'tutor',
  read: (db, userId) =>
    queryRows(db, `SELECT day::text, answers FROM tutor_days WHERE user_id = $1`, [userId]),
  erase: (tx, userId) => tx.query(`DELETE FROM tutor_days WHERE user_id = $1`, [userId]),
};
