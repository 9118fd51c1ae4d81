import type { LearnerFilter, ListedLearner } from '@foothold/contracts';
import { containing, queryRows, type Queryable } from '@foothold/service-kit';
import type { AuthToolkit } from '../settings';

export interface LearnerRow extends Omit<ListedLearner, 'createdAt' | 'suspendedAt' | 'hasAccess'> {
  createdAt: Date;
  suspendedAt: Date | null;
}

const isSetUpSql = '(password_hash IS NOT NULL OR google_subject IS NOT NULL)';

const conditions = {
  all: 'true',
  'not-set-up': `NOT ${isSetUpSql}`,
  suspended: 'suspended_at IS NOT NULL',
  admins: `role = 'admin'`,
};

const matching = ({ show }: LearnerFilter) =>
  `FROM accounts WHERE ${conditions[show]} AND search_text LIKE lower($1)`;

/** `rest` follows the filter's own condition. Its parameters start at `$2`. */
export function findLearners(
  db: Queryable,
  filter: LearnerFilter,
  rest: string,
  values: unknown[],
) {
  return queryRows<LearnerRow>(
    db,
    `SELECT id AS "userId", name, email, role, created_at AS "createdAt",
       suspended_at AS "suspendedAt", ${isSetUpSql} AS "isSetUp"
     ${matching(filter)} ${rest}`,
    [containing(filter.search), ...values],
  );
}

export async function countLearners(db: Queryable, filter: LearnerFilter): Promise<number> {
  const [row] = await queryRows<{ count: number }>(db, `SELECT count(*) ${matching(filter)}`, [
    containing(filter.search),
  ]);
  return row?.count ?? 0;
}

/** Which of these learners have the course. Nothing, if billing does not answer. */
export async function askForBuyers({ call, log }: AuthToolkit, rows: LearnerRow[]) {
  try {
    const body = { userIds: rows.map(({ userId }) => userId) };
    return new Set((await call('POST /internal/billing/buyers', { body })).userIds);
  } catch (err) {
    log.warn({ err }, 'listed learners without their access');
    return undefined;
  }
}
