import type { Mail } from '@foothold/contracts';
import { readSiteIdentity } from '@foothold/service-kit';
import { createTransport } from 'nodemailer';
import type { AuthService } from '../settings';
import { composeMail } from './compose-mail';
import { MailRecord } from './mail-record';

interface SmtpFailure extends Error {
  command?: string;
  responseCode?: number;
}

/** Sends every service's mail. A failure is thrown, and the sender's outbox tries again later. */
export function deliverMail({ app, db, clock, log, settings, perform }: AuthService) {
  const transport = createTransport({
    url: settings.SMTP_URL,
    pool: true,
    connectionTimeout: 5000,
    greetingTimeout: 10_000,
    socketTimeout: 30_000,
  });
  app.addHook('onClose', () => transport.close());

  async function deliver(mail: Mail) {
    const message = composeMail(mail, await readSiteIdentity(db), settings);
    let refusal: string | null = null;
    try {
      await transport.sendMail(message);
    } catch (err) {
      if (!isUnknownRecipient(err as SmtpFailure)) throw err;
      log.warn({ err }, 'a mail was refused for good');
      refusal = (err as SmtpFailure).message;
    }

    await db.manager.insert(MailRecord, {
      email: mail.to,
      subject: message.subject,
      status: refusal === null ? 'sent' : 'refused',
      refusal,
      createdAt: clock.now(),
    });
  }

  perform('mail.send', deliver);
  perform('mail.send-secret', deliver);
}

/** Any other refusal, such as of a login or of relaying (5.7.x), is one the owner can mend. */
function isUnknownRecipient({ command, responseCode = 0, message }: SmtpFailure): boolean {
  return command === 'RCPT TO' && responseCode >= 550 && !/\b5\.7\.\d/.test(message);
}
