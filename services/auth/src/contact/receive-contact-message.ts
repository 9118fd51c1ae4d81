import { randomUUID } from 'node:crypto';
import type { RoutePart } from '@foothold/contracts';
import { readSiteIdentity } from '@foothold/service-kit';
import { IsNull, type EntityManager } from 'typeorm';
import { Account } from '../accounts/account';
import type { AuthToolkit } from '../settings';
import { emailLimits, networkLimits } from '../shared/limits';
import { ContactMessage } from './contact-message';

export async function receiveContactMessage(
  { db, clock, settings, countTry, publish }: AuthToolkit,
  form: RoutePart<'POST /api/contact', 'body'>,
  clientAddress: string,
) {
  const { name, email, interest, message } = form;
  const phone = form.phone || null;
  await countTry(emailLimits.contactMessages, email);
  await countTry(networkLimits.contactMessages, clientAddress);

  await db.transaction(async (tx) => {
    const id = randomUUID();
    await tx.insert(ContactMessage, { ...form, phone, id, createdAt: clock.now() });

    for (const to of await ownerAddresses(tx)) {
      await publish(tx, 'mail.send', {
        to,
        replyTo: email,
        // Without the name, so that the mail's record holds nothing about its writer.
        subject: 'New message from the contact form',
        paragraphs: [
          `From: ${name} <${email}>\nPhone: ${phone ?? 'not given'}\nInterest: ${interest}`,
          message,
        ],
        action: { label: 'Answer in your inbox', url: `${settings.PUBLIC_URL}/admin/inbox/${id}` },
        footnote:
          'Replying to this mail answers too, but is not kept. The writer’s address has not been verified.',
      });
    }
  });
}

/** Until the owner has given a contact address, the administrators get the mail. */
async function ownerAddresses(tx: EntityManager): Promise<string[]> {
  const { contactEmail } = await readSiteIdentity(tx);
  if (contactEmail) return [contactEmail];
  const admins = await tx.findBy(Account, { role: 'admin', suspendedAt: IsNull() });
  return admins.map(({ email }) => email);
}
