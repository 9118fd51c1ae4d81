import { recoverSales } from '../recovery/recover-sales';
import type { BillingService } from '../toolkit';
import { receiveWebhook } from './receive-webhook';
import { reconcileOrders, reconcileRefundsAndDisputes } from './reconcile';

export function fulfilmentRoutes(service: BillingService) {
  for (const provider of ['razorpay', 'stripe'] as const) {
    service.route(`POST /api/billing/webhooks/${provider}`, ({ body, request }) =>
      receiveWebhook(service, { provider, body, headers: request.headers }),
    );
  }
  service.every('reconcile-orders', 10, () => reconcileOrders(service));
  service.every('reconcile-refunds-and-disputes', 900, () => reconcileRefundsAndDisputes(service));
  service.every('recover-sales', 15, () => recoverSales(service));
}
