import { sqlMigration } from '@foothold/service-kit';

export const tutorMigration = sqlMigration(
  'tutor',
  '2026-12-01T21:00Z',
  `
  -- Only counts of the model's answers are kept, never a question or an answer.
  -- A learner has one row, for the last day on which they asked.
  CREATE TABLE tutor_days (
    user_id uuid PRIMARY KEY,
    day date NOT NULL,
    answers integer NOT NULL CHECK (answers >= 0)
  );

  -- last_failure is null unless the month's latest request to the model failed.
  CREATE TABLE tutor_months (
    month date PRIMARY KEY,
    answers integer NOT NULL CHECK (answers >= 0),
    last_failure text
  );
  `,
);
