import { AppError, queryRows, readSiteIdentity } from '@foothold/service-kit';
import { chooseAnnouncements } from '../announcements/opt-outs';
import type { AuthToolkit } from '../settings';
import { emailLimits, networkLimits } from '../shared/limits';
import { shift } from '../shared/shift';
import { confirmationLifeDays, Subscriber } from './subscriber';
import { subscriberIdOf, subscriberToken } from './subscriber-tokens';

export async function subscribe(
  { db, clock, settings, countTry, publish }: AuthToolkit,
  { email, clientAddress }: { email: string; clientAddress: string },
) {
  await countTry(emailLimits.subscriptions, email);
  await countTry(networkLimits.subscriptions, clientAddress);

  await db.transaction(async (tx) => {
    const [unconfirmed] = await queryRows<{ id: string }>(
      tx,
      `INSERT INTO subscribers (id, email, asked_at) VALUES (gen_random_uuid(), $1, $2)
       ON CONFLICT (email) DO UPDATE SET asked_at = $2 WHERE subscribers.confirmed_at IS NULL
       RETURNING id`,
      [email, clock.now()],
    );
    if (!unconfirmed) return;

    const { brand } = await readSiteIdentity(tx);
    const token = subscriberToken(settings, 'confirm', unconfirmed.id);
    const url = `${settings.PUBLIC_URL}/newsletter/confirm?token=${token}`;
    const mail = {
      to: email,
      subject: `Confirm your subscription to ${brand}`,
      paragraphs: [`One more step: confirm that you want news from ${brand} at this address.`],
      action: { label: 'Confirm subscription', url },
      footnote: 'If you did not ask for this, ignore it and you will not be subscribed.',
      unsubscribeToken: subscriberToken(settings, 'unsubscribe', unconfirmed.id),
    };
    const expiresAt = shift(clock.now(), { days: confirmationLifeDays });
    await publish(tx, 'mail.send-secret', mail, { expiresAt });
  });
}

/** Confirming twice is harmless. */
export function confirmSubscription({ db, clock, settings, publish }: AuthToolkit, token: string) {
  const id = subscriberIdOf(settings, 'confirm', token);
  const now = clock.now();

  return db.transaction(async (tx) => {
    const subscriber = await tx.findOne(Subscriber, {
      where: { id },
      lock: { mode: 'pessimistic_write' },
    });
    if (subscriber?.confirmedAt) return;
    if (!subscriber || shift(subscriber.askedAt, { days: confirmationLifeDays }) < now) {
      throw new AppError('LINK_SPENT');
    }

    await tx.update(Subscriber, id, { confirmedAt: now });
    const { brand } = await readSiteIdentity(tx);
    await publish(tx, 'mail.send', {
      to: subscriber.email,
      subject: `You are subscribed to ${brand}`,
      paragraphs: ['Thank you for subscribing. You can leave at any time with the link below.'],
      unsubscribeToken: subscriberToken(settings, 'unsubscribe', id),
    });
  });
}

/** The link names a subscriber, or the account of a learner who got an announcement. */
export async function unsubscribe({ db, settings }: AuthToolkit, token: string) {
  const id = subscriberIdOf(settings, 'unsubscribe', token);
  await db.manager.delete(Subscriber, id);
  await chooseAnnouncements(db, id, false);
}
