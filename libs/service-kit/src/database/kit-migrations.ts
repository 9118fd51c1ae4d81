import { sqlMigration } from './sql-migration';

/** The tables that every service has in its own schema. */
export const kitMigrations = [
  sqlMigration(
    'service-kit',
    '2026-12-01T00:00Z',
    `
    CREATE TABLE installation (
      only_row boolean PRIMARY KEY DEFAULT true CHECK (only_row),
      mode text NOT NULL
    );

    CREATE TABLE outbox (
      id uuid PRIMARY KEY DEFAULT gen_random_uuid(),
      queue text NOT NULL,
      name text NOT NULL,
      payload text NOT NULL,
      request_id text,
      created_at timestamptz NOT NULL DEFAULT clock_timestamp(),
      expires_at timestamptz,
      due_at timestamptz NOT NULL DEFAULT clock_timestamp(),
      job_id text,
      failures integer NOT NULL DEFAULT 0,
      last_error text
    );
    CREATE INDEX ON outbox (due_at);

    CREATE TABLE handled_messages (
      id uuid PRIMARY KEY,
      handled_at timestamptz NOT NULL DEFAULT now()
    );

    CREATE TABLE erased_users (
      user_id uuid PRIMARY KEY
    );

    CREATE TABLE rate_limits (
      key text PRIMARY KEY,
      hits integer NOT NULL,
      resets_at timestamptz NOT NULL
    );

    CREATE TABLE site_identity (
      only_row boolean PRIMARY KEY DEFAULT true CHECK (only_row),
      identity jsonb NOT NULL,
      version integer NOT NULL
    );
    `,
  ),
];
