import type { BillingService } from '../toolkit';
import { eraseCustomer, exportCustomer, rememberProfiles } from './personal-data';

export function customerRoutes(service: BillingService) {
  service.consume('user.changed', (user, tx) => rememberProfiles([user], tx));
  service.consume('user.erased', eraseCustomer);
  service.route('GET /api/billing/my-data', ({ user }) => exportCustomer(service, user.id));
}
