import type { FastifyInstance } from 'fastify';
import { z } from 'zod';
import { find, newEntry, Refusal, type Dispute, type Ledger, type Refund } from './ledger';

/** What every pretend payment can be asked to do. */
export const paymentOptions = z.object({
  webhooks: z.int().min(0).max(100).default(1),
  slowRefunds: z.boolean().default(false),
});

const newRefund = z.object({ paymentId: z.string(), amount: z.int().positive().optional() });
const refundEnding = z.object({ refundId: z.string(), status: z.enum(['processed', 'failed']) });
const disputeStep = z.object({ paymentId: z.string(), status: z.enum(['open', 'won', 'lost']) });

interface Provider {
  name: string;
  prefixes: { refund: string; dispute: string };
  announceRefund(refund: Refund): Promise<void>;
  announceDispute(dispute: Dispute): Promise<void>;
}

/** Plays what happens away from Foothold: in the provider's dashboard, and at the buyer's bank. */
export function addControls(app: FastifyInstance, ledger: Ledger, provider: Provider) {
  const base = `/sandbox/api/${provider.name}`;

  app.get(`${base}/ledger`, () => {
    const { payments, refunds, disputes } = ledger;
    return { payments, refunds, disputes };
  });

  app.post(`${base}/refund`, async ({ body }) => {
    const { paymentId, amount } = newRefund.parse(body);
    const payment = find(ledger.payments, paymentId);
    const refund = ledger.addRefund(newEntry(provider.prefixes.refund), payment, { amount });
    await provider.announceRefund(refund);
    return refund;
  });

  app.post(`${base}/end-refund`, async ({ body }) => {
    const { refundId, status } = refundEnding.parse(body);
    const refund = find(ledger.refunds, refundId);
    if (refund.status !== 'pending') throw new Refusal('The refund has already ended');
    refund.status = status;
    ledger.save();
    await provider.announceRefund(refund);
    return refund;
  });

  app.post(`${base}/dispute`, async ({ body }) => {
    const { paymentId, status } = disputeStep.parse(body);
    if (find(ledger.payments, paymentId).status !== 'captured') {
      throw new Refusal('The payment has not been captured');
    }
    let dispute = ledger.disputes.find((candidate) => candidate.paymentId === paymentId);
    if (!dispute) {
      dispute = { ...newEntry(provider.prefixes.dispute), paymentId, status };
      ledger.disputes.push(dispute);
    }
    dispute.status = status;
    ledger.save();
    await provider.announceDispute(dispute);
    return dispute;
  });
}
