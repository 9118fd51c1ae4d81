import { sqlMigration } from '@foothold/service-kit';

export const siteMigration = sqlMigration(
  'site',
  '2026-12-01T05:00Z',
  `
  -- The identity and its version are those that the other services were last told.
  CREATE TABLE site (
    only_row boolean PRIMARY KEY DEFAULT true CHECK (only_row),
    copy jsonb NOT NULL,
    details jsonb NOT NULL DEFAULT '{}',
    images jsonb NOT NULL DEFAULT '{}',
    versions jsonb NOT NULL DEFAULT '{}',
    identity jsonb,
    identity_version integer NOT NULL DEFAULT 0
  );

  -- A few kilobytes each, and never changed: a new upload gets a new id.
  CREATE TABLE site_images (
    id uuid,
    file text,
    content bytea NOT NULL,
    PRIMARY KEY (id, file)
  );
  `,
);
