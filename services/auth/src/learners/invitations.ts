import { AppError, readSiteIdentity } from '@foothold/service-kit';
import type { EntityManager } from 'typeorm';
import { Account, isSetUp } from '../accounts/account';
import { roomForBulkMail } from '../announcements/room-for-bulk-mail';
import { createLink } from '../links/links';
import type { AuthToolkit } from '../settings';
import { countQueued } from './count-queued';
import { lockLearner } from './lock-learner';

const linkLifeDays = 7;
const mostInOutbox = 30;

export function inviteLearner(toolkit: AuthToolkit, userId: string) {
  return toolkit.db.transaction(async (tx) => {
    const account = await lockLearner(tx, userId);
    if (isSetUp(account) || account.suspendedAt) throw new AppError('NOT_INVITABLE');
    await issueInvitation(toolkit, tx, account);
  });
}

/**
 * An import only marks who is to be invited. They enter the outbox a few at a time, because codes
 * pass through it too, and so that links do not age while mail is down.
 */
export async function issueWaitingInvitations(toolkit: AuthToolkit, tx: EntityManager) {
  // Counted first, so that a mail that leaves the queue meanwhile is never missed by both counts.
  const queued = await countQueued(tx, 'mail.send-bulk');
  const room = Math.min(mostInOutbox, await roomForBulkMail(toolkit, tx)) - queued;
  if (room <= 0) return;

  const waiting = await tx.find(Account, {
    where: { invitation: 'waiting' },
    take: room,
    lock: { mode: 'for_no_key_update', onLocked: 'skip_locked' },
  });
  for (const account of waiting) {
    if (isSetUp(account)) await tx.update(Account, account.id, { invitation: null });
    else await issueInvitation(toolkit, tx, account);
  }
}

async function issueInvitation(toolkit: AuthToolkit, tx: EntityManager, { id, email }: Account) {
  await tx.update(Account, id, { invitation: 'issued' });
  const target = { accountId: id, purpose: 'reset' } as const;
  const { url, expiresAt } = await createLink(toolkit, tx, target, linkLifeDays * 24 * 60);
  const { brand, courseTitle } = await readSiteIdentity(tx);

  const mail = {
    to: email,
    subject: `You are invited to ${brand}`,
    paragraphs: [
      `We have made you an account at ${brand}, the home of ${courseTitle}.`,
      'Choose a password, then log in with this email address.',
    ],
    action: { label: 'Choose my password', url },
    footnote: `The link works once, for ${linkLifeDays} days. After that, choose "Forgot Password?" on the login page.`,
  };
  await toolkit.publish(tx, 'mail.send-bulk', mail, { expiresAt });
}
