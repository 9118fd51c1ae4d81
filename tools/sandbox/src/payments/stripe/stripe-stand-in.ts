import { z } from 'zod';
import type { StandIn } from '../../stand-in';
import { answerRefusals } from '../answer-refusals';
import { addControls, paymentOptions } from '../controls';
import { find, newEntry, Refusal } from '../ledger';
import { openStripeAccount, stripeKeys, type StripeAccount } from './stripe-account';
import { addStripeApi } from './stripe-api';

const attempt = paymentOptions.extend({
  sessionId: z.string(),
  /** `created` completes the session unpaid, as a delayed method does. Pay again to end it. */
  outcome: z.enum(['captured', 'failed', 'created']).default('captured'),
});

async function pay(account: StripeAccount, request: z.infer<typeof attempt>) {
  const { ledger } = account;
  const { sessionId, outcome, ...options } = request;
  const session = find(ledger.orders, sessionId);
  let [payment] = ledger.paymentsOf(session);

  const wasDelayed = payment?.status === 'created';
  if (session.status !== 'open' && !wasDelayed) throw new Refusal('This page has been closed');
  if (!payment) {
    const { amount, currency } = session;
    const details = { orderId: sessionId, amount, currency, method: 'card', status: outcome };
    payment = { ...newEntry('pi'), ...details, ...options };
    ledger.payments.push(payment);
  }
  Object.assign(payment, { status: outcome, ...options });

  // A declined card leaves the page open for another try.
  if (outcome !== 'failed') session.status = 'complete';
  ledger.save();

  if (session.status === 'complete') {
    const ending = outcome === 'failed' ? 'async_payment_failed' : 'async_payment_succeeded';
    await account.announceSession(wasDelayed ? ending : 'completed', session, options.webhooks);
  }
  return { paymentId: payment.id };
}

export const stripeStandIn: StandIn = {
  serviceSettings: ({ SANDBOX_URL }) => ({ ...stripeKeys, STRIPE_API_URL: SANDBOX_URL }),

  async register(app, settings) {
    const account = openStripeAccount(settings);

    answerRefusals(app, ({ message, details }) => ({
      type: 'invalid_request_error',
      message,
      code: details.code,
      param: details.field,
    }));

    app.get<{ Params: { id: string } }>('/sandbox/api/stripe/sessions/:id', ({ params }) =>
      find(account.ledger.orders, params.id),
    );
    app.post('/sandbox/api/stripe/pay', ({ body }) => pay(account, attempt.parse(body)));

    addControls(app, account.ledger, {
      ...account,
      name: 'stripe',
      prefixes: { refund: 're', dispute: 'dp' },
    });

    // Stripe's SDK takes a host and port but no path, so this API cannot live under /sandbox.
    await app.register((api) => addStripeApi(api, account), { prefix: '/v1' });
  },
};
