import { createHmac } from 'node:crypto';
import type { SandboxSettings } from '../../settings';
import {
  find,
  newEntry,
  openLedger,
  type Dispute,
  type Entry,
  type Notes,
  type Payment,
  type Refund,
} from '../ledger';
import { sendWebhooks } from '../send-webhooks';

export const razorpayKeys = {
  RAZORPAY_KEY_ID: 'rzp_test_sandbox',
  RAZORPAY_KEY_SECRET: 'sandbox-razorpay-key-secret',
  RAZORPAY_WEBHOOK_SECRET: 'sandbox-razorpay-webhook-secret',
};

export interface RazorpayOrder extends Entry {
  amount: number;
  currency: string;
  receipt?: string;
  notes: Notes;
}

export const sign = (text: string, secret: string) =>
  createHmac('sha256', secret).update(text).digest('hex');

/** Razorpay sends empty notes as an array. */
const showNotes = (notes: Notes) => (Object.keys(notes).length > 0 ? notes : []);

export type RazorpayAccount = ReturnType<typeof openRazorpayAccount>;

/** The ledger as Razorpay shows it, and the events that Razorpay sends about it. */
export function openRazorpayAccount(settings: SandboxSettings) {
  const ledger = openLedger<RazorpayOrder>(settings, 'razorpay');

  function showOrder({ createdAt, notes, ...order }: RazorpayOrder) {
    const attempts = ledger.payments.filter(({ orderId }) => orderId === order.id);
    const isPaid = attempts.some(({ status }) => status === 'captured');
    const unpaidStatus = attempts.length > 0 ? 'attempted' : 'created';
    return {
      ...order,
      entity: 'order',
      amount_paid: isPaid ? order.amount : 0,
      amount_due: isPaid ? 0 : order.amount,
      attempts: attempts.length,
      status: isPaid ? 'paid' : unpaidStatus,
      notes: showNotes(notes),
      created_at: createdAt,
    };
  }

  function showPayment(payment: Payment) {
    const { id, amount, currency, method, status } = payment;
    const refunded = ledger.refundedOf(payment);
    return {
      id,
      entity: 'payment',
      order_id: payment.orderId,
      amount,
      currency,
      method,
      status: refunded === amount ? 'refunded' : status,
      captured: status === 'captured',
      amount_refunded: refunded,
      error_code: status === 'failed' ? 'BAD_REQUEST_ERROR' : null,
      error_description: status === 'failed' ? 'The bank declined the payment.' : null,
      created_at: payment.createdAt,
    };
  }

  function showRefund({ id, paymentId, amount, status, notes, createdAt }: Refund) {
    const refund = { id, entity: 'refund', amount, status, notes: showNotes(notes) };
    return { ...refund, payment_id: paymentId, created_at: createdAt };
  }

  function showDispute({ id, paymentId, status, createdAt }: Dispute) {
    return { id, entity: 'dispute', payment_id: paymentId, status, created_at: createdAt };
  }

  function announce(payment: Payment, events: string[], others: Record<string, object> = {}) {
    const entities = Object.entries({ payment: showPayment(payment), ...others });
    const webhooks = events.map((event) => {
      const body = JSON.stringify({
        entity: 'event',
        account_id: 'acc_sandbox',
        event,
        contains: entities.map(([name]) => name),
        payload: Object.fromEntries(entities.map(([name, entity]) => [name, { entity }])),
      });
      const headers = {
        'x-razorpay-event-id': newEntry('evt').id,
        'x-razorpay-signature': sign(body, razorpayKeys.RAZORPAY_WEBHOOK_SECRET),
      };
      return { body, headers };
    });
    return sendWebhooks(settings, 'razorpay', webhooks, payment.webhooks);
  }

  return {
    ledger,
    showOrder,
    showPayment,
    showRefund,
    showDispute,

    async announcePayment(payment: Payment) {
      if (payment.status === 'created') return;
      const order = showOrder(find(ledger.orders, payment.orderId));
      await Promise.all([
        payment.status === 'captured' && announce(payment, ['order.paid'], { order }),
        announce(payment, [`payment.${payment.status}`]),
      ]);
    },

    announceRefund(refund: Refund) {
      const event = `refund.${refund.status === 'pending' ? 'created' : refund.status}`;
      const payment = find(ledger.payments, refund.paymentId);
      return announce(payment, [event], { refund: showRefund(refund) });
    },

    announceDispute(dispute: Dispute) {
      const event = `payment.dispute.${dispute.status === 'open' ? 'created' : dispute.status}`;
      const payment = find(ledger.payments, dispute.paymentId);
      return announce(payment, [event], { dispute: showDispute(dispute) });
    },
  };
}
