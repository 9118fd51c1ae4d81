import { sumOf } from '../shared/money';
import type { Scenario } from './scenario';

/** What the providers' own ledgers say of one learner's captured payments. */
function paymentsAtProviders(ledgers, scenario: Scenario, learner) {
  const own = scenario.orders.filter((order) => order.learner === learner);
  const orderIds = own.map(({ orderId, sessionId }) => orderId ?? sessionId);

  return ledgers.flatMap(({ payments, refunds, disputes }) =>
    payments
      .filter(({ orderId, status }) => orderIds.includes(orderId) && status === 'captured')
      .map(({ id, amount, currency }) => ({
        id,
        amount,
        currency: currency.toUpperCase(),
        refunded: sumOf(refunds.filter((r) => r.paymentId === id && r.status === 'processed')),
        isLost: disputes.some(({ paymentId, status }) => paymentId === id && status === 'lost'),
      })),
  );
}

function paymentsInBooks(db, learner) {
  return db.query(
    `SELECT provider_payment_id AS id, currency, dispute IS NOT DISTINCT FROM 'lost' AS "isLost",
       (SELECT total FROM invoices WHERE payment_id = p.id AND kind = 'invoice') AS amount,
       (SELECT coalesce(sum(total), 0) FROM invoices
          WHERE payment_id = p.id AND kind = 'credit-note') AS refunded
     FROM payments p WHERE user_id = $1`,
    [learner.id],
  );
}

const byId = (a, b) => a.id.localeCompare(b.id);

export async function expectBooksToAgree(billing, scenario: Scenario) {
  const { db } = billing.service;
  const ledgers = await Promise.all(
    ['razorpay', 'stripe'].map((provider) => billing.atProvider(`${provider}/ledger`)),
  );
  const facts = await billing.published('access.changed');

  for (const learner of scenario.learners) {
    // One invoice for each payment, and invoices and credit notes equal to the paisa.
    const payments = paymentsAtProviders(ledgers, scenario, learner);
    expect((await paymentsInBooks(db, learner)).sort(byId)).toEqual(payments.sort(byId));

    const hasPaid = payments.some(({ amount, refunded, isLost }) => refunded < amount && !isLost);
    const deserves = hasPaid || scenario.granted.has(learner.id);
    expect(await billing.hasAccess(learner)).toBe(deserves);
    expect(facts.findLast(({ userId }) => userId === learner.id)?.hasAccess ?? false).toBe(
      deserves,
    );
  }

  const refunds = ledgers.flatMap((ledger) => ledger.refunds);
  const ownRefundIds = refunds.flatMap(({ notes }) => notes.refundId ?? []);
  expect(ownRefundIds).toEqual([...new Set(ownRefundIds)]);
  expect(await db.query(`SELECT id FROM refunds WHERE status = 'requested'`)).toEqual([]);

  const seriesWithGaps = await db.query(
    `SELECT left(number, -7) FROM invoices GROUP BY 1 HAVING max(right(number, 6)::int) <> count(*)`,
  );
  expect(seriesWithGaps).toEqual([]);
}
