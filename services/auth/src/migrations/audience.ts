import { sqlMigration } from '@foothold/service-kit';

export const audienceMigration = sqlMigration(
  'audience',
  '2026-12-01T03:00Z',
  `
  CREATE TABLE contact_messages (
    id uuid PRIMARY KEY,
    name text NOT NULL,
    email text NOT NULL,
    phone text,
    interest text NOT NULL,
    message text NOT NULL,
    status text NOT NULL DEFAULT 'open' CHECK (status IN ('open', 'answered', 'closed')),
    created_at timestamptz NOT NULL
  );
  CREATE INDEX ON contact_messages (email);
  CREATE INDEX ON contact_messages (status, created_at);

  CREATE TABLE subscribers (
    id uuid PRIMARY KEY,
    email text NOT NULL UNIQUE,
    asked_at timestamptz NOT NULL,
    confirmed_at timestamptz
  );
  `,
);
