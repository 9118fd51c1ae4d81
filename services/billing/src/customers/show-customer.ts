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
