import { AppError } from '@foothold/service-kit';
import { Account } from '../accounts/account';
import { checkCode, spendCode, type CodeInput } from '../codes/check-code';
import { openSession, type Arrival } from '../sessions/open-session';
import type { AuthToolkit } from '../settings';

export async function finishLogin(toolkit: AuthToolkit, input: CodeInput & Arrival) {
  const { attempt } = await checkCode(toolkit, 'login', input);
  const account = await toolkit.db.manager.findOneBy(Account, { email: attempt.email });
  if (!account) throw new AppError('WRONG_CODE');

  return openSession(toolkit, account, input, (tx) => spendCode(tx, attempt));
}
