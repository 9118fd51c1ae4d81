import { countByPeriod } from '@foothold/service-kit';
import { openMailer } from '../mail/open-mailer';
import type { AuthService } from '../settings';
import { auditTargets } from './audit-targets';
import { authenticatorCheck } from './authenticator-check';
import { mailCheck } from './mail-check';
import { sendTestMail } from './send-test-mail';
import { addressCheck, modeCheck } from './site-checks';

// An imported learner has an account, but did not sign up in any period.
const learners = `
  SELECT CASE WHEN imported_at IS NULL THEN created_at END AS at
  FROM accounts WHERE role = 'learner'`;

export function overviewRoutes(service: AuthService) {
  const mailer = openMailer(service);

  service.nameAuditTargets(auditTargets);
  service.addChecks(
    modeCheck(service.settings),
    addressCheck(service.settings),
    mailCheck(service.settings),
    authenticatorCheck(service),
  );

  service.route('GET /api/auth/admin/figures', async ({ query }) => {
    const { total, trend } = await countByPeriod(service, query.period, learners);
    return { learners: total, signUps: trend };
  });

  service.route('POST /api/auth/admin/test-mail', ({ user, audit }) =>
    sendTestMail(service, mailer, user).catch((error: unknown) => {
      audit.discard();
      throw error;
    }),
  );
}
