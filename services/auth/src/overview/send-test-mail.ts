import { AppError, describeFailure, type User } from '@foothold/service-kit';
import type { Mailer } from '../mail/open-mailer';
import type { AuthToolkit } from '../settings';

const testMails = { name: 'test-mail', max: 10, perSeconds: 600 };

/** Sent at once and not through the queue, so that the mail server's answer reaches the owner. */
export async function sendTestMail({ countTry }: AuthToolkit, mailer: Mailer, { id, email }: User) {
  await countTry(testMails, id);

  const status = await mailer({
    to: email,
    subject: 'A test mail from your site',
    paragraphs: [
      'Your site can send mail.',
      "If this landed in spam, so will your learners' mail. Ask your mail provider how to set up SPF and DKIM for your domain.",
    ],
  }).catch((cause: unknown) => {
    throw new AppError('UNAVAILABLE', { message: describeFailure(cause), cause });
  });

  if (status === 'refused') {
    throw new AppError('BAD_INPUT', { message: `The mail server knows no mailbox ${email}.` });
  }
  return { to: email };
}
