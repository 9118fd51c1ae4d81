import { countByPeriod } from '@foothold/service-kit';
import { openMailer } from '../mail/open-mailer';
import type { AuthService } from '../settings';
import { auditTargets } from './audit-targets';
import { authenticatorCheck } from './authenticator-check';
import { mailCheck } from './mail-check';
import { sendTestMail } from './send-test-mail';
import { addressCheck, modeCheck } from './site-checks';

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
    const learners = `SELECT created_at AS at FROM accounts WHERE role = 'learner'`;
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
