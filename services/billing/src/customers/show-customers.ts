import { queryRows } from '@foothold/service-kit';
import { describeAccess } from '../access/describe-access';
import { listOwnOrders } from '../orders/list-orders';
import type { BillingToolkit } from '../toolkit';
import { Customer } from './customer';

export async function showCustomer(toolkit: BillingToolkit, id: string) {
  const { manager } = toolkit.db;
  const customers = await manager.findBy(Customer, { id, isErased: false });
  const [access = null] = await describeAccess(manager, customers);
  return { access, orders: await listOwnOrders(toolkit, id) };
}

/** Those of these learners who have the course, paid for or not. */
export async function findBuyers({ db }: BillingToolkit, ids: string[]): Promise<string[]> {
  const sql = `SELECT id FROM customers WHERE id = ANY($1) AND has_access`;
  return (await queryRows<{ id: string }>(db, sql, [ids])).map(({ id }) => id);
}
