import { sqlMigration } from '@foothold/service-kit';

export const badgeKeysMigration = sqlMigration(
  'badge-keys',
  '2026-12-01T10:00Z',
  `
  CREATE TABLE badge_keys (
    id text PRIMARY KEY,
    public_jwk jsonb NOT NULL,
    sealed_private_key text NOT NULL
  );
  `,
);
