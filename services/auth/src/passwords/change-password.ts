import { AppError, type User } from '@foothold/service-kit';
import { readOwnAccount } from '../accounts/read-own-account';
import type { AuthToolkit } from '../settings';
import { hashNewPassword } from './hashing';
import { replacePassword } from './replace-password';
import { tryPassword } from './try-password';

export async function changePassword(
  toolkit: AuthToolkit,
  user: User,
  { currentPassword, newPassword }: { currentPassword: string; newPassword: string },
) {
  const account = await readOwnAccount(toolkit.db.manager, user);
  if (!(await tryPassword(toolkit, account, currentPassword))) throw new AppError('WRONG_PASSWORD');

  const passwordHash = await hashNewPassword(newPassword);
  await toolkit.db.transaction((tx) =>
    replacePassword(toolkit, tx, { account, passwordHash, keptSessionId: user.sessionId }),
  );
}
