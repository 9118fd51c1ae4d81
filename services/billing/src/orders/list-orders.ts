import type { RoutePart } from '@foothold/contracts';
import { containing, pageCountOf, rowsOfPage } from '@foothold/service-kit';
import type { BillingToolkit } from '../toolkit';
import { describeOrders } from './describe-orders';
import { Order } from './order';

const filters = { all: 'true', paid: 'o.paid_at IS NOT NULL', flagged: `o.flags <> '{}'` };

const matchesSearch = `o.id IN (
  SELECT orders.id FROM orders JOIN customers ON customers.id = orders.user_id
    WHERE customers.email ILIKE :pattern
  UNION SELECT id FROM orders WHERE provider_order_id = :search
  UNION SELECT order_id FROM payments WHERE provider_payment_id = :search
  UNION SELECT order_id FROM invoices WHERE number = upper(:search)
)`;

export async function listOwnOrders({ db }: BillingToolkit, userId: string) {
  const orders = await db.manager.find(Order, { where: { userId }, order: { createdAt: 'DESC' } });
  return describeOrders(db.manager, orders);
}

export async function searchOrders(
  { db }: BillingToolkit,
  { search, page, show }: RoutePart<'GET /api/billing/admin/orders', 'query'>,
) {
  const query = db
    .createQueryBuilder(Order, 'o')
    .where(filters[show])
    .setFindOptions({ order: { createdAt: 'DESC' }, ...rowsOfPage(page) });
  if (search) query.andWhere(matchesSearch, { search, pattern: containing(search) });

  const [orders, count] = await query.getManyAndCount();
  return { items: await describeOrders(db.manager, orders), pageCount: pageCountOf(count) };
}
