import { createAccount } from '../accounts/create-account';
import { checkCode, spendCode, type CodeInput } from '../codes/check-code';
import { mailResetLink } from '../passwords/mail-reset-link';
import type { AuthToolkit } from '../settings';

export async function finishSignup(toolkit: AuthToolkit, input: CodeInput) {
  const { attempt, isOwn } = await checkCode(toolkit, 'signup', input);
  const { email, name, passwordHash } = attempt;

  return toolkit.db.transaction(async (tx) => {
    const attempts = await spendCode(tx, attempt);
    // Without the cookie, the mailbox's owner may have typed the code of someone else's sign-up.
    const hasPassword = isOwn || attempts.every((other) => other.passwordHash === passwordHash);

    await createAccount(toolkit, tx, {
      email,
      name: name ?? email,
      passwordHash: hasPassword ? passwordHash : null,
    });
    if (!hasPassword) await mailResetLink(toolkit, tx, email);
    return { hasPassword };
  });
}
