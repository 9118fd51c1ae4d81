import { sqlMigration } from '@foothold/service-kit';

export const siteMigration = sqlMigration(
  'site',
  '2026-12-01T05:00Z',
  `
  -- The identity and its version are those that the other services were last told.
  CREATE TABLE site (
    only_row boolean PRIMARY KEY DEFAULT true CHECK (only_row),
    copy jsonb NOT NULL,
    identity jsonb,
    identity_version integer NOT NULL DEFAULT 0
  );
  `,
);
