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

export const stripeKeys = {
  STRIPE_SECRET_KEY: 'sk_test_sandbox',
  STRIPE_WEBHOOK_SECRET: 'whsec_sandbox',
};

export interface Session extends Entry {
  status: 'open' | 'complete' | 'expired';
  amount: number;
  currency: string;
  product: string;
  successUrl: string;
  cancelUrl: string;
  metadata: Notes;
  idempotencyKey?: string;
}

const intentStatuses = {
  created: 'processing',
  authorized: 'requires_capture',
  captured: 'succeeded',
  failed: 'requires_payment_method',
};

export type StripeAccount = ReturnType<typeof openStripeAccount>;

/** The ledger as Stripe shows it, and the events that Stripe sends about it. */
export function openStripeAccount(settings: SandboxSettings) {
  const ledger = openLedger<Session>(settings, 'stripe');

  function showIntent({ id, amount, currency, status, createdAt }: Payment) {
    const intent = { id, object: 'payment_intent', amount, currency, created: createdAt };
    const received = status === 'captured' ? amount : 0;
    return { ...intent, amount_received: received, status: intentStatuses[status] };
  }

  function showSession(session: Session, { expandIntent = false } = {}) {
    const { id, status, currency, metadata } = session;
    const [payment] = ledger.paymentsOf(session);
    const pageUrl = `${settings.PUBLIC_URL}/sandbox/stripe/checkout.html?session=${id}`;
    return {
      id,
      object: 'checkout.session',
      mode: 'payment',
      status,
      currency,
      metadata,
      amount_total: session.amount,
      payment_status: payment?.status === 'captured' ? 'paid' : 'unpaid',
      payment_intent: (payment && (expandIntent ? showIntent(payment) : payment.id)) ?? null,
      url: status === 'open' ? pageUrl : null,
      created: session.createdAt,
    };
  }

  function showRefund({ id, paymentId, amount, status, notes, createdAt }: Refund) {
    const refund = { id, object: 'refund', amount, metadata: notes, created: createdAt };
    const shownStatus = status === 'processed' ? 'succeeded' : status;
    return { ...refund, payment_intent: paymentId, status: shownStatus };
  }

  function showDispute({ id, paymentId, status, createdAt }: Dispute) {
    const dispute = { id, object: 'dispute', payment_intent: paymentId, created: createdAt };
    return { ...dispute, status: status === 'open' ? 'needs_response' : status };
  }

  function announce(type: string, object: object, copies: number) {
    const { id, createdAt } = newEntry('evt');
    const body = JSON.stringify({
      id,
      object: 'event',
      type,
      created: createdAt,
      data: { object },
    });
    const signature = createHmac('sha256', stripeKeys.STRIPE_WEBHOOK_SECRET)
      .update(`${createdAt}.${body}`)
      .digest('hex');
    const headers = { 'stripe-signature': `t=${createdAt},v1=${signature}` };
    return sendWebhooks(settings, 'stripe', [{ body, headers }], copies);
  }

  const copiesFor = (paymentId: string) => find(ledger.payments, paymentId).webhooks;

  return {
    ledger,
    showSession,
    showRefund,
    showDispute,

    announceSession: (event: string, session: Session, copies: number) =>
      announce(`checkout.session.${event}`, showSession(session), copies),

    announceRefund(refund: Refund) {
      const type = { pending: 'created', processed: 'updated', failed: 'failed' }[refund.status];
      return announce(`refund.${type}`, showRefund(refund), copiesFor(refund.paymentId));
    },

    announceDispute(dispute: Dispute) {
      const type = `charge.dispute.${dispute.status === 'open' ? 'created' : 'closed'}`;
      return announce(type, showDispute(dispute), copiesFor(dispute.paymentId));
    },
  };
}
