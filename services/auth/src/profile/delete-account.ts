import { AppError, eraseFromAuditLog, lockKey, type User } from '@foothold/service-kit';
import { IsNull, Not, type EntityManager } from 'typeorm';
import { Account } from '../accounts/account';
import { lockEmail } from '../accounts/lock-email';
import { readOwnAccount } from '../accounts/read-own-account';
import { leaveMailings } from '../announcements/waiting-recipients';
import { CodeAttempt } from '../codes/code-attempt';
import { ContactMessage } from '../contact/contact-message';
import { MailRecord } from '../mail/mail-record';
import { Subscriber } from '../newsletter/subscriber';
import { tryPassword } from '../passwords/try-password';
import type { AuthToolkit } from '../settings';

interface DeleteInput {
  password?: string;
  keepCertificate: boolean;
}

const keptByEmail = [CodeAttempt, ContactMessage, MailRecord, Subscriber];

export async function deleteAccount(toolkit: AuthToolkit, user: User, input: DeleteInput) {
  const { password = '', keepCertificate } = input;
  const account = await readOwnAccount(toolkit.db.manager, user);
  const { id, email } = account;
  if (account.passwordHash && !(await tryPassword(toolkit, account, password))) {
    throw new AppError('WRONG_PASSWORD');
  }

  await toolkit.db.transaction(async (tx) => {
    if (account.role === 'admin') await requireAnotherAdmin(tx, id);
    await lockEmail(tx, email);
    // Its sessions, links and authenticator go with it.
    await tx.delete(Account, id);
    for (const entity of keptByEmail) await tx.delete(entity, { email });
    await eraseFromAuditLog(tx, id);
    await leaveMailings(tx, id);
    await toolkit.publish(tx, 'user.erased', { userId: id, keepCertificate });
  });
}

async function requireAnotherAdmin(tx: EntityManager, id: string) {
  await lockKey(tx, 'admins');
  const hasAnother = await tx.existsBy(Account, {
    role: 'admin',
    id: Not(id),
    suspendedAt: IsNull(),
  });
  if (!hasAnother) throw new AppError('LAST_ADMIN');
}
