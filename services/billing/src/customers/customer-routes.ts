import type { BillingService } from '../toolkit';
import { eraseCustomer, exportCustomer, rememberProfile } from './personal-data';

export function customerRoutes(service: BillingService) {
  service.consume('user.changed', rememberProfile);
  service.consume('user.erased', eraseCustomer);
  service.route('GET /api/billing/my-data', ({ user }) => exportCustomer(service, user.id));
}
