import { sqlMigration } from '@foothold/service-kit';

export const accessMigration = sqlMigration(
  'access',
  '2026-12-02T01:00Z',
  `
  CREATE TABLE customers (
    id uuid PRIMARY KEY,
    name text NOT NULL DEFAULT '',
    email text NOT NULL DEFAULT '',
    profile_version integer NOT NULL DEFAULT -1,
    has_access boolean NOT NULL DEFAULT false,
    access_version integer NOT NULL DEFAULT 0,
    is_erased boolean NOT NULL DEFAULT false,
    search_text text GENERATED ALWAYS AS (lower(name || ' ' || email)) STORED
  );
  CREATE INDEX ON customers (email, id) WHERE NOT is_erased;

  CREATE TABLE grants (
    id bigint GENERATED ALWAYS AS IDENTITY PRIMARY KEY,
    user_id uuid NOT NULL REFERENCES customers,
    source text NOT NULL,
    reason text NOT NULL,
    granted_by text NOT NULL,
    granted_at timestamptz NOT NULL,
    withdrawal_reason text,
    withdrawn_by text,
    withdrawn_at timestamptz
  );
  CREATE INDEX ON grants (user_id, id);
  CREATE UNIQUE INDEX one_standing_grant ON grants (user_id) WHERE withdrawn_at IS NULL;
  `,
);
