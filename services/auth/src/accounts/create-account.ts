import { randomUUID } from 'node:crypto';
import type { EntityManager } from 'typeorm';
import { CodeAttempt } from '../codes/code-attempt';
import type { AuthToolkit } from '../settings';
import { Account } from './account';
import { announceAccount } from './announce-account';

type NewAccount = Pick<Account, 'email' | 'name'> &
  Partial<Pick<Account, 'role' | 'passwordHash' | 'googleSubject'>>;

/** The caller holds `lockEmail`. */
export async function createAccount(toolkit: AuthToolkit, tx: EntityManager, details: NewAccount) {
  const account = tx.create(Account, {
    id: randomUUID(),
    role: 'learner',
    passwordHash: null,
    googleSubject: null,
    version: 1,
    createdAt: toolkit.clock.now(),
    suspendedAt: null,
    ...details,
  });
  await tx.insert(Account, account);
  // Whoever else began a sign-up for this address has nothing left to finish.
  await tx.delete(CodeAttempt, { email: account.email });
  await announceAccount(toolkit, tx, account);
  return account;
}
