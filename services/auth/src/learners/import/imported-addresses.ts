import { createHmac } from 'node:crypto';
import { deriveKey, queryRows, type Queryable } from '@foothold/service-kit';
import type { AuthSettings } from '../../settings';

/** Remembers that an address has been imported, without keeping the address. */
export function importedAddresses(db: Queryable, { INTERNAL_SECRET }: AuthSettings) {
  const key = deriveKey(INTERNAL_SECRET, 'imported addresses');
  const fingerprintOf = (email: string) => createHmac('sha256', key).update(email).digest('base64');

  return {
    async among(emails: string[]): Promise<Set<string>> {
      const rows = await queryRows<{ email: string }>(
        db,
        `SELECT email FROM unnest($1::text[], $2::text[]) AS asked (email, fingerprint)
         WHERE fingerprint IN (SELECT fingerprint FROM imported_addresses WHERE fingerprint = ANY($2))`,
        [emails, emails.map(fingerprintOf)],
      );
      return new Set(rows.map(({ email }) => email));
    },

    async add(emails: string[]) {
      await db.query(
        `INSERT INTO imported_addresses SELECT unnest($1::text[]) ON CONFLICT DO NOTHING`,
        [emails.map(fingerprintOf)],
      );
    },
  };
}
