import { randomUUID } from 'node:crypto';
import { In } from 'typeorm';
import { accessSources } from '../access/refresh-access';
import { issueInvoice } from '../invoices/issue-invoices';
import { Order } from '../orders/order';
import type { OrderChange } from '../orders/order-change';
import { Payment } from '../orders/payment';
import type { OrderReport, ReportedPayment } from '../providers/payment-provider';
import { isBeforeRestore } from '../recovery/restores';
import { recordRefunds } from '../refunds/record-refunds';
import { Refund } from '../refunds/refund';
import { money } from '../shared/money';
import { after, minutes } from '../shared/time';
import { markPaid } from './mark-paid';
import { nextCheckAt } from './next-check';
import { updateStanding } from './update-standing';

const triggers = {
  buyer: 'when the buyer came back to the site',
  webhook: 'when the provider reported it',
  reconciliation: 'in a routine check',
  admin: 'when an administrator asked',
};
export type Trigger = keyof typeof triggers;

/**
 * Makes the books agree with the provider's report. It only ever moves them forward, so an old
 * report that arrives late changes nothing.
 */
export async function settleOrder(change: OrderChange, report: OrderReport, trigger: Trigger) {
  const { toolkit, tx, order } = change;
  for (const attempt of report.failedAttempts) await noteFailedAttempt(change, attempt);

  for (const reported of report.payments) {
    const known = await tx.findOneBy(Payment, { providerPaymentId: reported.id });
    const payment = known ?? (await recordPayment(change, reported, trigger));
    await recordRefunds(change, payment, reported.refunds);
  }
  const payments = await updateStanding(change);

  const now = toolkit.clock.now();
  const hasOpenRefund = await tx.existsBy(Refund, {
    paymentId: In(payments.map(({ id }) => id)),
    status: In(['requested', 'pending']),
  });
  await tx.update(Order, order.id, {
    nextCheckAt: hasOpenRefund ? after(now, minutes(10)) : nextCheckAt(order, now),
  });
}

async function noteFailedAttempt(
  { tx, order, note }: OrderChange,
  { id, reason }: OrderReport['failedAttempts'][number],
) {
  const text = `Attempt ${id} failed. ${reason}`.trim();
  const sql = `SELECT 1 FROM timeline WHERE order_id = $1 AND text = $2`;
  const noted = await tx.query<unknown[]>(sql, [order.id, text]);
  if (noted.length === 0) await note(text);
}

/** Captured money is always recorded and invoiced. Whatever is odd about it is flagged. */
async function recordPayment(change: OrderChange, reported: ReportedPayment, trigger: Trigger) {
  const { toolkit, tx, order, customer, note, flag } = change;
  const { id: providerPaymentId, amount, currency, method } = reported;
  const hadTheCourse = (await accessSources(tx, customer.id)).length > 0;
  const isRecovered = await isBeforeRestore(tx, reported.createdAt);

  const payment = tx.create(Payment, {
    id: randomUUID(),
    orderId: order.id,
    userId: customer.id,
    providerPaymentId,
    amount,
    currency,
    method,
    matchesOrder: amount === order.amount && currency === order.currency,
    refunded: 0,
    paidAt: isRecovered ? reported.createdAt : toolkit.clock.now(),
  });
  await tx.insert(Payment, payment);
  await note(
    `${money(amount, currency)} paid (${providerPaymentId}). Confirmed ${triggers[trigger]}.`,
  );

  if (!payment.matchesOrder) {
    await flag('wrong-amount', 'This is not the amount ordered, so it gives no access.');
  } else if (!order.paidAt && (await markPaid(tx, order, payment.paidAt)).isOverused) {
    await flag('coupon-overused', 'The coupon had been used up by the time this was paid.');
  }
  if (hadTheCourse) await flag('duplicate', 'The learner already had the course.');
  if (customer.isErased) await flag('account-deleted', 'The account had been deleted.');

  await issueInvoice(change, payment, { isRecovered });
  return payment;
}
