import { IsNull, Not } from 'typeorm';
import { Account } from '../accounts/account';
import type { AuthService } from '../settings';
import { openMailer } from './open-mailer';

/** Sends every service's mail. A failure is thrown, and the sender's outbox tries again later. */
export function deliverMail(service: AuthService) {
  const mailer = openMailer(service);
  service.perform('mail.send', mailer);
  service.perform('mail.send-secret', mailer);

  const bulkMailer = openMailer(service);
  service.perform('mail.send-bulk', async (mail) => {
    // Other services are not told of a suspension, and one may begin while the mail is queued.
    const suspended = { email: mail.to, suspendedAt: Not(IsNull()) };
    if (!(await service.db.manager.existsBy(Account, suspended))) await bulkMailer(mail);
  });
}
