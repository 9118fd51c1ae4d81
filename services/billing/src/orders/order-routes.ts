import type { BillingService } from '../toolkit';
import { listOwnOrders, searchOrders } from './list-orders';
import { checkOrderNow, clearFlags, showOrder } from './review-order';

export function orderRoutes(service: BillingService) {
  service.route('GET /api/billing/orders', async ({ user }) => ({
    items: await listOwnOrders(service, user.id),
  }));
  service.route('GET /api/billing/admin/orders', ({ query }) => searchOrders(service, query));
  service.route('GET /api/billing/admin/orders/:id', ({ params }) => showOrder(service, params.id));
  service.route('POST /api/billing/admin/orders/:id/check', ({ params }) =>
    checkOrderNow(service, params.id),
  );
  service.route('DELETE /api/billing/admin/orders/:id/flags', ({ user, params }) =>
    clearFlags(service, { id: params.id, by: user.email }),
  );
}
