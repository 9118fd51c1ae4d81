import { AppError } from '@foothold/service-kit';
import { tryToCheckOrder } from '../fulfilment/check-order';
import { retryDelay } from '../fulfilment/next-check';
import { Order } from '../orders/order';
import { changeOrder, type OrderChange } from '../orders/order-change';
import { Payment } from '../orders/payment';
import { showOrder } from '../orders/review-order';
import { money } from '../shared/money';
import { after } from '../shared/time';
import type { BillingToolkit } from '../toolkit';
import { Refund, refundable } from './refund';

interface RefundRequest {
  refundId: string;
  paymentId: string;
  amount: number;
  reason: string;
  by: string;
}

/** Stores the refund, then sends it. If that fails it stays `requested`, for reconciliation. */
export async function requestRefund(toolkit: BillingToolkit, request: RefundRequest) {
  const db = toolkit.db.manager;
  const payment = await db.findOneBy(Payment, { id: request.paymentId });
  if (!payment) throw new AppError('NOT_FOUND', { message: 'There is no such payment.' });

  const order = await db.findOneByOrFail(Order, { id: payment.orderId });
  await changeOrder(toolkit, order, (change) => storeRefund(change, request));
  await tryToCheckOrder(toolkit, order, 'admin');
  return showOrder(toolkit, order.id);
}

async function storeRefund({ toolkit, tx, order, note }: OrderChange, request: RefundRequest) {
  const { refundId: id, paymentId, amount, reason, by } = request;
  const earlier = await tx.findOneBy(Refund, { id });
  if (earlier?.paymentId === paymentId && earlier.amount === amount) return;
  if (earlier) throw new AppError('REFUND_ID_REUSED');

  const payment = await tx.findOneByOrFail(Payment, { id: paymentId });
  if (amount > refundable(payment, await tx.findBy(Refund, { paymentId }))) {
    throw new AppError('REFUND_TOO_LARGE');
  }

  const now = toolkit.clock.now();
  await tx.insert(Refund, { id, paymentId, amount, reason, status: 'requested', createdAt: now });
  await tx.update(Order, order.id, { nextCheckAt: after(now, retryDelay) });
  await note(`Refund of ${money(amount, payment.currency)} requested by ${by}: ${reason}`);
}
