import type { BillingService } from '../toolkit';
import { admitImported } from './admit-imported';
import { showCustomer } from './show-customer';

export function learnerAdminRoutes(service: BillingService) {
  service.consume('learners.imported', (batch, tx) => admitImported(service, batch, tx));

  service.route('GET /api/billing/admin/learners/:userId', ({ params }) =>
    showCustomer(service, params.userId),
  );
}
