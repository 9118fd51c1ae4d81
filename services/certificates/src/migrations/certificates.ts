import { sqlMigration } from '@foothold/service-kit';

export const certificatesMigration = sqlMigration(
  'certificates',
  '2026-12-01T09:00Z',
  `
  CREATE TABLE holders (
    user_id uuid PRIMARY KEY,
    email text NOT NULL,
    version bigint NOT NULL,
    search_text text GENERATED ALWAYS AS (lower(email)) STORED
  );
  CREATE INDEX ON holders (email);

  CREATE TABLE certificates (
    id text PRIMARY KEY,
    user_id uuid UNIQUE REFERENCES holders ON DELETE SET NULL,
    name text NOT NULL,
    issued_at timestamptz NOT NULL,
    site jsonb NOT NULL,
    revision integer NOT NULL DEFAULT 1,
    revoked_at timestamptz,
    search_text text GENERATED ALWAYS AS (lower(id || ' ' || name)) STORED
  );
  CREATE INDEX ON certificates (issued_at DESC, id);

  CREATE TABLE certificate_changes (
    id integer GENERATED ALWAYS AS IDENTITY PRIMARY KEY,
    cert_id text NOT NULL REFERENCES certificates ON DELETE CASCADE,
    kind text NOT NULL CHECK (kind IN ('corrected', 'revoked', 'reinstated')),
    former_name text,
    reason text NOT NULL,
    changed_by text NOT NULL,
    changed_at timestamptz NOT NULL
  );
  CREATE INDEX ON certificate_changes (cert_id);

  -- Kept here and not among the files, so that a PDF can never outlive its erased certificate.
  CREATE TABLE certificate_pdfs (
    cert_id text PRIMARY KEY REFERENCES certificates ON DELETE CASCADE,
    printed jsonb NOT NULL,
    content bytea NOT NULL
  );
  `,
);
