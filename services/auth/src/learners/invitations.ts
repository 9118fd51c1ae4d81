import { AppError, readSiteIdentity } from '@foothold/service-kit';
import type { EntityManager } from 'typeorm';
import { Account, isSetUp } from '../accounts/account';
import { inviteToChoosePassword } from '../passwords/invite-to-choose-password';
import type { AuthToolkit } from '../settings';
import { lockLearner } from './lock-learner';
import { roomForInvitations } from './room-for-invitations';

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
  const room = await roomForInvitations(toolkit, tx);
  if (room === 0) return;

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

async function issueInvitation(toolkit: AuthToolkit, tx: EntityManager, account: Account) {
  await tx.update(Account, account.id, { invitation: 'issued' });
  const { brand, courseTitle } = await readSiteIdentity(tx);
  await inviteToChoosePassword(toolkit, tx, account, {
    subject: `You are invited to ${brand}`,
    paragraphs: [
      `We have made you an account at ${brand}, the home of ${courseTitle}.`,
      'Choose a password, then log in with this email address.',
    ],
  });
}
