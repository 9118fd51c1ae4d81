import { sqlMigration } from '@foothold/service-kit';

export const mailMigration = sqlMigration(
  'mail',
  '2026-12-01T02:00Z',
  `
  CREATE TABLE mail_records (
    id bigint GENERATED ALWAYS AS IDENTITY PRIMARY KEY,
    email text NOT NULL,
    subject text NOT NULL,
    status text NOT NULL CHECK (status IN ('sent', 'refused')),
    refusal text,
    created_at timestamptz NOT NULL
  );
  CREATE INDEX ON mail_records (email);
  CREATE INDEX ON mail_records (created_at);
  `,
);
