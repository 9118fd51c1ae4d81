import { sqlMigration } from '@foothold/service-kit';

export const accountsMigration = sqlMigration(
  'accounts',
  '2026-12-01T01:00Z',
  `
  CREATE TABLE accounts (
    id uuid PRIMARY KEY,
    email text NOT NULL UNIQUE CHECK (email = lower(btrim(email))),
    name text NOT NULL,
    role text NOT NULL CHECK (role IN ('learner', 'admin')),
    password_hash text,
    google_subject text UNIQUE,
    version integer NOT NULL,
    created_at timestamptz NOT NULL,
    suspended_at timestamptz,
    imported_at timestamptz,
    imported_name text,
    invitation text CHECK (invitation IN ('waiting', 'issued')),
    search_text text GENERATED ALWAYS AS (lower(name || ' ' || email)) STORED
  );
  CREATE INDEX ON accounts (created_at DESC, email) INCLUDE (id);
  CREATE INDEX ON accounts (created_at DESC, email) INCLUDE (id) WHERE suspended_at IS NOT NULL;
  CREATE INDEX ON accounts (created_at DESC, email) INCLUDE (id)
    WHERE password_hash IS NULL AND google_subject IS NULL;
  CREATE INDEX ON accounts (id) WHERE invitation = 'waiting';
  CREATE INDEX ON accounts (role) WHERE role = 'admin';

  -- Keyed hashes. They outlive an account, so that an old file cannot bring a deleted one back.
  CREATE TABLE imported_addresses (
    fingerprint text COLLATE "C" PRIMARY KEY
  );

  -- Imported accounts that the other services have yet to be told of.
  CREATE TABLE import_batches (
    id bigint GENERATED ALWAYS AS IDENTITY PRIMARY KEY,
    account_ids uuid[] NOT NULL,
    imported_by text NOT NULL
  );

  CREATE TABLE code_attempts (
    id text PRIMARY KEY,
    purpose text NOT NULL CHECK (purpose IN ('signup', 'login')),
    email text NOT NULL,
    name text,
    password_hash text,
    started_at timestamptz NOT NULL,
    code_hash text,
    sent_at timestamptz NOT NULL,
    codes_sent integer NOT NULL DEFAULT 0,
    wrong_tries integer NOT NULL DEFAULT 0
  );
  CREATE INDEX ON code_attempts (email);

  CREATE TABLE sessions (
    id uuid PRIMARY KEY,
    account_id uuid NOT NULL REFERENCES accounts ON DELETE CASCADE,
    secret_hash text NOT NULL UNIQUE,
    device text NOT NULL,
    client_address text NOT NULL,
    created_at timestamptz NOT NULL,
    last_seen_at timestamptz NOT NULL,
    expires_at timestamptz NOT NULL
  );
  CREATE INDEX ON sessions (account_id);
  CREATE INDEX ON sessions (expires_at);

  CREATE TABLE account_links (
    token_hash text PRIMARY KEY,
    account_id uuid NOT NULL REFERENCES accounts ON DELETE CASCADE,
    purpose text NOT NULL CHECK (purpose IN ('reset', 'login')),
    expires_at timestamptz NOT NULL
  );
  CREATE INDEX ON account_links (account_id);
  CREATE INDEX ON account_links (expires_at);

  CREATE TABLE authenticators (
    account_id uuid PRIMARY KEY REFERENCES accounts ON DELETE CASCADE,
    sealed_secret text NOT NULL,
    is_enrolled boolean NOT NULL DEFAULT false,
    last_step bigint NOT NULL DEFAULT 0,
    recovery_hashes text[] NOT NULL DEFAULT '{}'
  );
  `,
);
