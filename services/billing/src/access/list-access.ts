import type { LearnerAccess, ListQuery } from '@foothold/contracts';
import { containing, pageCountOf, queryRows, rowsOfPage } from '@foothold/service-kit';
import { ILike, In } from 'typeorm';
import { Customer } from '../customers/customer';
import { Payment } from '../orders/payment';
import type { BillingToolkit } from '../toolkit';

interface LastGrant {
  userId: string;
  isStanding: boolean;
  reason: string;
  by: string;
  at: Date;
}

export async function listAccess({ db }: BillingToolkit, { search, page }: ListQuery) {
  const match = ILike(containing(search));
  const [customers, count] = await db.manager.findAndCount(Customer, {
    where: [
      { isErased: false, email: match },
      { isErased: false, name: match },
    ],
    order: { email: 'ASC', id: 'ASC' },
    ...rowsOfPage(page),
  });

  const ids = customers.map(({ id }) => id);
  const payments = await db.manager.findBy(Payment, { userId: In(ids), givesAccess: true });
  const grants = await queryRows<LastGrant>(
    db,
    `SELECT DISTINCT ON (user_id) user_id AS "userId", withdrawn_at IS NULL AS "isStanding",
       coalesce(withdrawal_reason, reason) AS reason, coalesce(withdrawn_by, granted_by) AS by,
       coalesce(withdrawn_at, granted_at) AS at
     FROM grants WHERE user_id = ANY($1) ORDER BY user_id, id DESC`,
    [ids],
  );

  const items = customers.map(({ id, name, email, hasAccess }): LearnerAccess => {
    const grant = grants.find(({ userId }) => userId === id);
    return {
      userId: id,
      name,
      email,
      hasAccess,
      hasPaid: payments.some(({ userId }) => userId === id),
      grant: grant ? { ...grant, at: grant.at.toISOString() } : null,
    };
  });
  return { items, pageCount: pageCountOf(count) };
}
