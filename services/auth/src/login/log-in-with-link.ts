import { findLinkedAccount, spendLink } from '../links/links';
import { openSession, type Arrival } from '../sessions/open-session';
import type { AuthToolkit } from '../settings';

export async function logInWithLink(toolkit: AuthToolkit, input: { token: string } & Arrival) {
  const account = await findLinkedAccount(toolkit, 'login', input.token);
  return openSession(toolkit, account, input, (tx) => spendLink(tx, input.token));
}
