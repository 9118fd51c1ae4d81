import type { DisputeStatus } from '@foothold/contracts';
import Stripe from 'stripe';
import type { BillingSettings } from '../settings';
import { fromUnixTime, toUnixTime } from '../shared/time';
import {
  ignoreRefusal,
  ProviderError,
  type ListedOrder,
  type PaymentProvider,
  type ReportedRefund,
} from './payment-provider';

const everything = { limit: 10_000 };

const refundStatuses: Record<string, ReportedRefund['status']> = {
  succeeded: 'processed',
  failed: 'failed',
  canceled: 'failed',
};

const disputeStatuses: Record<string, DisputeStatus> = {
  lost: 'lost',
  won: 'won',
  prevented: 'won',
  warning_closed: 'won',
};

const idOf = (intent: string | Stripe.PaymentIntent | null) =>
  typeof intent === 'string' ? intent : (intent?.id ?? '');

function asProviderError(error: unknown): never {
  if (!(error instanceof Stripe.errors.StripeError)) throw error;
  throw new ProviderError(error.message, error.statusCode);
}

export function connectStripe(settings: BillingSettings): PaymentProvider | undefined {
  const { STRIPE_SECRET_KEY, STRIPE_WEBHOOK_SECRET, PUBLIC_URL } = settings;
  if (!STRIPE_SECRET_KEY || !STRIPE_WEBHOOK_SECRET) return undefined;

  const { hostname, port, protocol } = new URL(settings.STRIPE_API_URL);
  const stripe = new Stripe(STRIPE_SECRET_KEY, {
    host: hostname,
    ...(port && { port }),
    protocol: protocol === 'http:' ? 'http' : 'https',
    timeout: settings.PAYMENT_TIMEOUT_MS,
    maxNetworkRetries: 0,
    telemetry: false,
  });
  const { sessions } = stripe.checkout;

  async function findRefunds(filter: Stripe.RefundListParams): Promise<ReportedRefund[]> {
    const list = stripe.refunds.list({ ...filter, limit: 100 });
    const refunds = await list.autoPagingToArray(everything).catch(asProviderError);
    return refunds.map(({ id, metadata, payment_intent, amount, status, created }) => ({
      id,
      ownId: metadata?.refundId,
      paymentId: idOf(payment_intent),
      amount,
      status: refundStatuses[status ?? ''] ?? 'pending',
      createdAt: fromUnixTime(created),
    }));
  }

  async function findOrders(filter: Stripe.Checkout.SessionListParams) {
    const orders: ListedOrder[] = [];
    for await (const session of sessions.list({ ...filter, limit: 100 })) {
      orders.push({
        id: session.id,
        createdAt: fromUnixTime(session.created),
        isPaid: session.payment_status === 'paid',
        notes: session.metadata ?? {},
      });
    }
    return orders;
  }

  async function readPayment(intent: Stripe.PaymentIntent) {
    const { id, amount_received: amount, currency } = intent;
    const createdAt = fromUnixTime(intent.created);
    const refunds = await findRefunds({ payment_intent: id });
    return { id, amount, currency: currency.toUpperCase(), method: 'card', createdAt, refunds };
  }

  return {
    async createOrder({ ownId, amount, currency, description, email, notes }) {
      const price = {
        currency: currency.toLowerCase(),
        unit_amount: amount,
        product_data: { name: description },
      };
      const request: Stripe.Checkout.SessionCreateParams = {
        mode: 'payment',
        line_items: [{ price_data: price, quantity: 1 }],
        allowed_payment_method_types: ['card'],
        adaptive_pricing: { enabled: false },
        // An account in India must give the buyer's address and a description with an export.
        billing_address_collection: 'required',
        payment_intent_data: { description },
        customer_email: email,
        client_reference_id: ownId,
        metadata: notes,
        success_url: `${PUBLIC_URL}/payment-success`,
        cancel_url: `${PUBLIC_URL}/payment-failed`,
      };
      const session = await sessions
        .create(request, { idempotencyKey: ownId })
        .catch(asProviderError);
      return { id: session.id, url: session.url ?? undefined };
    },

    async checkOrder(id, { isWanted }) {
      const expand = ['payment_intent'];
      const session = await sessions.retrieve(id, { expand }).catch(asProviderError);
      if (!isWanted && session.status === 'open') {
        await sessions.expire(id).catch(asProviderError).catch(ignoreRefusal);
      }

      const intent = session.payment_intent as Stripe.PaymentIntent | null;
      const failure = intent?.last_payment_error;
      return {
        payments: intent && session.payment_status === 'paid' ? [await readPayment(intent)] : [],
        failedAttempts: failure ? [{ id: intent.id, reason: failure.message ?? '' }] : [],
        isWaitingForBank: intent?.status === 'processing',
      };
    },

    async refund({ ownId, paymentId, amount }) {
      const request = { payment_intent: paymentId, amount, metadata: { refundId: ownId } };
      await stripe.refunds.create(request, { idempotencyKey: ownId }).catch(asProviderError);
    },

    listOrders: (since) =>
      findOrders({ created: { gte: toUnixTime(since) } }).catch(asProviderError),

    listRefunds: (since) => findRefunds({ created: { gte: toUnixTime(since) } }),

    async listDisputes() {
      const list = stripe.disputes.list({ limit: 100 });
      const disputes = await list.autoPagingToArray(everything).catch(asProviderError);
      return disputes.map(({ payment_intent, status }) => ({
        paymentId: idOf(payment_intent),
        status: disputeStatuses[status] ?? 'open',
      }));
    },

    async tryKeys() {
      await sessions.list({ limit: 1 }).catch(asProviderError);
      return { isLive: /^[sr]k_live_/.test(STRIPE_SECRET_KEY) };
    },

    readWebhook(body, headers) {
      try {
        const signature = String(headers['stripe-signature']);
        const event = stripe.webhooks.constructEvent(body, signature, STRIPE_WEBHOOK_SECRET);
        const subject = event.data.object as { id: string; payment_intent?: string | null };
        return {
          orderId: event.type.startsWith('checkout.session.') ? subject.id : undefined,
          paymentId: subject.payment_intent ?? undefined,
          isAboutDispute: event.type.startsWith('charge.dispute.'),
        };
      } catch (error) {
        if (error instanceof Stripe.errors.StripeSignatureVerificationError) return null;
        throw error;
      }
    },
  };
}
