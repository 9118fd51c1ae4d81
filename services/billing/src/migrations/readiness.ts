import { sqlMigration } from '@foothold/service-kit';

export const readinessMigration = sqlMigration(
  'readiness',
  '2026-12-02T05:00Z',
  `
  -- When a webhook last came from each provider, with a right signature and with a wrong one.
  CREATE TABLE last_webhooks (
    provider text PRIMARY KEY,
    accepted_at timestamptz,
    refused_at timestamptz
  );

  -- Backups of the whole site. They are noted here, beside the records that matter most.
  CREATE TABLE backups (
    id bigint GENERATED ALWAYS AS IDENTITY PRIMARY KEY,
    made_at timestamptz NOT NULL,
    made_by text NOT NULL,
    location text NOT NULL
  );
  `,
);
