import type { AuthService } from '../settings';
import { openMailer } from './open-mailer';

/** Sends every service's mail. A failure is thrown, and the sender's outbox tries again later. */
export function deliverMail(service: AuthService) {
  const mailer = openMailer(service);
  service.perform('mail.send', mailer);
  service.perform('mail.send-secret', mailer);
  service.perform('mail.send-bulk', openMailer(service));
}
