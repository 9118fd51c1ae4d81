import type { UserFact } from '@foothold/contracts';
import { readSiteIdentity } from '@foothold/service-kit';
import type { EntityManager } from 'typeorm';
import { Account } from '../accounts/account';
import { createAccount } from '../accounts/create-account';
import { lockEmail } from '../accounts/lock-email';
import { createLink } from '../links/links';
import type { AuthToolkit } from '../settings';

type Buyer = Omit<UserFact, 'version'>;

const linkLifeDays = 7;

/** A buyer who has signed up again since the restore has a new id, and is found by address. */
export function recoverAccount(toolkit: AuthToolkit, buyer: Buyer): Promise<UserFact> {
  return toolkit.db.transaction(async (tx) => {
    await lockEmail(tx, buyer.email);
    const { id, name, email, version } =
      (await tx.findOneBy(Account, { id: buyer.userId })) ??
      (await tx.findOneBy(Account, { email: buyer.email })) ??
      (await remakeAccount(toolkit, tx, buyer));
    return { userId: id, name, email, version };
  });
}

/** Its mailbox was proven before it could order. Its password is lost. */
async function remakeAccount(toolkit: AuthToolkit, tx: EntityManager, buyer: Buyer) {
  const { userId: id, email, name } = buyer;
  const account = await createAccount(toolkit, tx, { id, email, name });
  const target = { accountId: id, purpose: 'reset' } as const;
  const { url, expiresAt } = await createLink(toolkit, tx, target, linkLifeDays * 24 * 60);
  const { brand } = await readSiteIdentity(tx);

  const mail = {
    to: email,
    subject: `Please choose your ${brand} password again`,
    paragraphs: [
      `We had to restore ${brand} from a backup that is older than your account. Your account is back, with anything that you paid for, but your password and your progress were lost. We are sorry.`,
      'Choose a password, then log in with this e-mail address. If you log in with Google, just do so again.',
    ],
    action: { label: 'Choose my password', url },
    footnote: `The link works once, for ${linkLifeDays} days. After that, choose "Forgot Password?" on the login page.`,
  };
  await toolkit.publish(tx, 'mail.send-bulk', mail, { expiresAt });
  return account;
}
