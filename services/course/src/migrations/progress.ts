import { sqlMigration } from '@foothold/service-kit';

export const progressMigration = sqlMigration(
  'progress',
  '2026-12-01T03:00Z',
  `
  CREATE TABLE progress (
    user_id uuid,
    chapter_id integer REFERENCES chapters ON DELETE CASCADE,
    position_seconds double precision NOT NULL,
    watched_at timestamptz NOT NULL,
    completed_at timestamptz,
    PRIMARY KEY (user_id, chapter_id)
  );
  CREATE INDEX ON progress (chapter_id);
  `,
);
