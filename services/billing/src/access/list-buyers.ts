import { queryRows } from '@foothold/service-kit';
import type { BillingToolkit } from '../toolkit';

const pageSize = 10_000;

export async function listBuyers({ db }: BillingToolkit, after: string | undefined) {
  const buyers = await queryRows<{ id: string }>(
    db,
    `SELECT id FROM customers WHERE has_access AND ($1::uuid IS NULL OR id > $1)
     ORDER BY id LIMIT $2`,
    [after, pageSize],
  );
  return { userIds: buyers.map(({ id }) => id) };
}
