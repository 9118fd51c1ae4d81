import type { OrderStatus } from '@foothold/contracts';
import { refreshAccess } from '../access/refresh-access';
import { Order } from '../orders/order';
import type { OrderChange } from '../orders/order-change';
import { Payment } from '../orders/payment';

function statusAfter(payments: Payment[]): OrderStatus | undefined {
  const matching = payments.filter(({ matchesOrder }) => matchesOrder);
  if (matching.length === 0) return undefined;
  if (matching.some(({ givesAccess }) => givesAccess)) return 'paid';
  return matching.some(({ dispute }) => dispute === 'lost') ? 'charged-back' : 'refunded';
}

/** Brings the order's status and the learner's access in line with its payments; returns them. */
export async function updateStanding({ toolkit, tx, order, note }: OrderChange) {
  const payments = await tx.findBy(Payment, { orderId: order.id });
  if (payments.length === 0) return payments;

  const status = statusAfter(payments);
  if (status) await tx.update(Order, order.id, { status });

  // With all of the money returned, the owner has nothing left to put right.
  if (payments.every(({ amount, refunded }) => refunded >= amount)) {
    await tx.update(Order, order.id, { flags: [] });
  }

  const access = await refreshAccess(toolkit, tx, order.userId);
  if (access) await note(access.hasAccess ? 'Access began.' : 'Access ended.');
  return payments;
}
