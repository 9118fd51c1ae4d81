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

  service.route('POST /api/billing/admin/backups', async ({ user, body }) => {
    const madeAt = service.clock.now();
    await recordBackup(service.db, { madeAt, madeBy: user.email, location: body.location });
    return { success: true as const };
  });
}
