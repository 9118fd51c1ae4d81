import { sqlMigration } from '@foothold/service-kit';

export const restoresMigration = sqlMigration(
  'restores',
  '2026-12-02T06:00Z',
  `
  -- Each time that the books were put back to a backup, and so forgot what had happened since.
  CREATE TABLE restores (
    id bigint GENERATED ALWAYS AS IDENTITY PRIMARY KEY,
    backup_made_at timestamptz NOT NULL,
    restored_at timestamptz NOT NULL,
    is_recovered boolean NOT NULL DEFAULT false
  );
  `,
);
