import { sqlMigration } from '@foothold/service-kit';

export const labsMigration = sqlMigration(
  'labs',
  '2026-12-01T20:00Z',
  `
  -- A lab is a folder of the content, and lab_id is that folder's name.
  CREATE TABLE lab_solves (
    user_id uuid,
    lab_id text,
    solved_at timestamptz NOT NULL,
    PRIMARY KEY (user_id, lab_id)
  );
  `,
);
