import formBody from '@fastify/formbody';
import type { FastifyInstance, FastifyRequest } from 'fastify';
import { z } from 'zod';
import { find, newEntry, Refusal, type Entry, type Notes } from '../ledger';
import { stripeKeys, type Session, type StripeAccount } from './stripe-account';

interface ById {
  Params: { id: string };
}

const minimumAmounts = { usd: 50, gbp: 30, eur: 50 };
const price = 'line_items[0][price_data]';

const newSession = z.object({
  mode: z.literal('payment'),
  [`${price}[currency]` as const]: z.enum(['usd', 'gbp', 'eur']),
  [`${price}[unit_amount]` as const]: z.coerce.number().int(),
  [`${price}[product_data][name]` as const]: z.string(),
  'payment_method_types[0]': z.never('Received unknown parameter').optional(),
  success_url: z.url(),
  cancel_url: z.url(),
});
const newRefund = z.object({
  payment_intent: z.string(),
  amount: z.coerce.number().int().positive().optional(),
});
const listQuery = z.object({
  payment_intent: z.string().optional(),
  'created[gte]': z.coerce.number().default(0),
  limit: z.coerce.number().max(100).default(10),
  starting_after: z.string().optional(),
});

function metadataOf({ body }: FastifyRequest): Notes {
  const pairs = Object.entries(body as Notes).flatMap(([field, value]) => {
    const name = /^metadata\[(.+)]$/.exec(field)?.[1];
    return name ? [[name, value] as const] : [];
  });
  return Object.fromEntries(pairs);
}

function list<Item extends Entry & { paymentId?: string }>(
  { query }: FastifyRequest,
  items: Item[],
  show: (item: Item) => object,
) {
  const { payment_intent, limit, starting_after, 'created[gte]': from } = listQuery.parse(query);
  const found = items
    .filter(
      (item) => item.createdAt >= from && item.paymentId === (payment_intent ?? item.paymentId),
    )
    .reverse();
  const rest = found.slice(found.findIndex(({ id }) => id === starting_after) + 1);
  return { object: 'list', data: rest.slice(0, limit).map(show), has_more: rest.length > limit };
}

const keyOf = ({ headers }: FastifyRequest) => headers['idempotency-key'] as string | undefined;

function madeEarlier<Item extends { idempotencyKey?: string }>(items: Item[], key?: string) {
  return key ? items.find(({ idempotencyKey }) => idempotencyKey === key) : undefined;
}

/** The part of Stripe's REST API that Foothold calls. */
export async function addStripeApi(app: FastifyInstance, account: StripeAccount) {
  const { ledger, showSession, showRefund, showDispute } = account;
  await app.register(formBody);

  app.addHook('onRequest', ({ headers }, _reply, done) => {
    const isKnown = headers.authorization === `Bearer ${stripeKeys.STRIPE_SECRET_KEY}`;
    done(isKnown ? undefined : new Refusal('Invalid API Key provided', { status: 401 }));
  });

  app.post('/checkout/sessions', (request) => {
    const earlier = madeEarlier(ledger.orders, keyOf(request));
    if (earlier) return showSession(earlier);

    const fields = newSession.parse(request.body);
    const currency = fields[`${price}[currency]`];
    const amount = fields[`${price}[unit_amount]`];
    if (amount < minimumAmounts[currency]) {
      throw new Refusal('The total amount due is too small', { code: 'amount_too_small' });
    }
    const session: Session = {
      ...newEntry('cs_test'),
      status: 'open',
      amount,
      currency,
      product: fields[`${price}[product_data][name]`],
      successUrl: fields.success_url,
      cancelUrl: fields.cancel_url,
      metadata: metadataOf(request),
      idempotencyKey: keyOf(request),
    };
    ledger.orders.push(session);
    ledger.save();
    return showSession(session);
  });

  app.get('/checkout/sessions', (request) => list(request, ledger.orders, showSession));

  app.get<ById>('/checkout/sessions/:id', ({ params, query }) => {
    const expandIntent = Object.values(query as Notes).includes('payment_intent');
    return showSession(find(ledger.orders, params.id), { expandIntent });
  });

  app.post<ById>('/checkout/sessions/:id/expire', ({ params }) => {
    const session = find(ledger.orders, params.id);
    if (session.status !== 'open') throw new Refusal('Only open Checkout Sessions can be expired');
    session.status = 'expired';
    ledger.save();
    void account.announceSession('expired', session, 1);
    return showSession(session);
  });

  app.post('/refunds', (request) => {
    const earlier = madeEarlier(ledger.refunds, keyOf(request));
    if (earlier) return showRefund(earlier);

    const { payment_intent, amount } = newRefund.parse(request.body);
    const refund = ledger.addRefund(newEntry('re'), find(ledger.payments, payment_intent), {
      amount,
      notes: metadataOf(request),
      idempotencyKey: keyOf(request),
    });
    void account.announceRefund(refund);
    return showRefund(refund);
  });

  app.get('/refunds', (request) => list(request, ledger.refunds, showRefund));

  app.get('/disputes', (request) => list(request, ledger.disputes, showDispute));
}
