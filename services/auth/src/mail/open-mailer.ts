import { readSiteIdentity } from '@foothold/service-kit';
import type { AuthService } from '../settings';
import { composeMail } from './compose-mail';
import { connectSmtp } from './connect-smtp';
import { isUnknownRecipient, type SmtpFailure } from './is-unknown-recipient';
import type { OutgoingMail } from './mail-as-text';
import { MailRecord } from './mail-record';

/** Sends one mail and records what became of it. Throws if it is worth trying again. */
export type Mailer = (mail: OutgoingMail) => Promise<MailRecord['status']>;

/** Each mailer has its own connections to the mail server, so one never waits behind another. */
export function openMailer({ app, db, clock, log, settings }: AuthService): Mailer {
  let connecting: ReturnType<typeof connectSmtp> | undefined;
  app.addHook('onClose', async () => (await connecting)?.close());

  return async (mail) => {
    const message = composeMail(mail, await readSiteIdentity(db), settings);
    const transport = await (connecting ??= connectSmtp(settings.SMTP_URL));
    let refusal: string | null = null;
    try {
      await transport.sendMail(message);
    } catch (err) {
      if (!isUnknownRecipient(err as SmtpFailure)) throw err;
      log.warn({ err }, 'a mail was refused for good');
      refusal = (err as SmtpFailure).message;
    }

    const status = refusal === null ? 'sent' : 'refused';
    await db.manager.insert(MailRecord, {
      email: mail.to,
      subject: message.subject,
      status,
      refusal,
      createdAt: clock.now(),
    });
    return status;
  };
}
