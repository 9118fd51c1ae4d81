import { sqlMigration } from '@foothold/service-kit';

export const learnersMigration = sqlMigration(
  'learners',
  '2026-12-01T01:00Z',
  `
  CREATE TABLE learners (
    user_id uuid PRIMARY KEY,
    name text NOT NULL,
    email text NOT NULL,
    version integer NOT NULL,
    search_text text GENERATED ALWAYS AS (lower(name || ' ' || email)) STORED
  );

  CREATE TABLE access (
    user_id uuid PRIMARY KEY,
    has_access boolean NOT NULL,
    version integer NOT NULL
  );
  `,
);
