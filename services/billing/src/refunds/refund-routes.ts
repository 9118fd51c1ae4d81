import type { BillingService } from '../toolkit';
import { requestRefund } from './request-refund';

export function refundRoutes(service: BillingService) {
  service.route('POST /api/billing/admin/payments/:id/refunds', ({ user, params, body }) =>
    requestRefund(service, { ...body, paymentId: params.id, by: user.email }),
  );
}
