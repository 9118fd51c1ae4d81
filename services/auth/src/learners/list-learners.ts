import type { LearnerFilter, ListedLearner, ListQuery } from '@foothold/contracts';
import { pageCountOf, rowsOfPage } from '@foothold/service-kit';
import type { AuthToolkit } from '../settings';
import { askForBuyers, countLearners, findLearners } from './find-learners';

export async function listLearners(toolkit: AuthToolkit, query: LearnerFilter & ListQuery) {
  const { take, skip } = rowsOfPage(query.page);
  const newestFirst = 'ORDER BY created_at DESC, email LIMIT $2 OFFSET $3';
  const rows = await findLearners(toolkit.db, query, newestFirst, [take, skip]);
  const total = await countLearners(toolkit.db, query);
  const buyers = await askForBuyers(toolkit, rows);

  const items = rows.map((row): ListedLearner => ({
    ...row,
    createdAt: row.createdAt.toISOString(),
    suspendedAt: row.suspendedAt?.toISOString() ?? null,
    hasAccess: buyers?.has(row.userId) ?? null,
  }));
  return { items, pageCount: pageCountOf(total) };
}
