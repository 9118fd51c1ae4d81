import { done } from '@foothold/service-kit';
import type { BillingService } from '../toolkit';
import { auditTargets } from './audit-targets';
import { backupCheck, recordBackup } from './backups';
import { keysCheck } from './keys-check';
import { readFigures } from './read-figures';
import { webhookCheck } from './webhook-check';

export function overviewRoutes(service: BillingService) {
  service.nameAuditTargets(auditTargets);
  service.addChecks(
    keysCheck(service, 'razorpay'),
    keysCheck(service, 'stripe'),
    ...service.providers.names.map((provider) => webhookCheck(service, provider)),
    backupCheck(service),
  );

  service.route('GET /api/billing/admin/figures', ({ query }) =>
    readFigures(service, query.period),
  );

  service.route('POST /api/billing/admin/backups', ({ user, body }) => {
    const madeAt = service.clock.now();
    return done(recordBackup(service.db, { madeAt, madeBy: user.email, location: body.location }));
  });
}
