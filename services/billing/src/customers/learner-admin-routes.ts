import type { BillingService } from '../toolkit';
import { admitImported } from './admit-imported';
import { findBuyers, showCustomer } from './show-customers';

export function learnerAdminRoutes(service: BillingService) {
  service.consume('learners.imported', (batch, tx) => admitImported(service, batch, tx));

  service.route('GET /api/billing/admin/learners/:userId', ({ params }) =>
    showCustomer(service, params.userId),
  );

  service.route('POST /internal/billing/buyers', async ({ body }) => ({
    userIds: await findBuyers(service, body.userIds),
  }));
}
